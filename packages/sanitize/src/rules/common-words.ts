/**
 * Words and endings so frequent in some language that they are poor reasons to wake a rule. This list affects speed
 * only: a rule that has nothing rarer still wakes on them.
 */
export const COMMON_WORDS: string = `
  an the to of in on at by as is are be was it its if or and for not no do can has have will with from that this
  these you your we our my me he she they them their all any so but when what which there then than into only also
  more new one up out use file data type name code
  de la el en los las del que un una es se por con para al lo su sus le les des du et une est pas ne ce il je vous
  dans sur qui der die das und den dem ein eine ist zu von mit nicht sie auf im da dos os em um uma nao na di che per
  non si ve bir bu ile va cua cac dan yang ini itu ke
  не на что это по как из для от то
  في من على أن ما لا
  के की का को में से है और
  ている ください します されて ません ました ること のです できる ために として など この その
  니다 하는 에서 으로 하고 세요
`;

import { BLACK, type Colour, type Paint, TRANSPARENT } from "./colour.js";
import { type Filter, IDENTITY, NO_FILTER, type Transform, ZERO } from "./effects.js";
import { DEFAULT_FONT_SIZE, type Length } from "./numbers.js";

/** `auto`, `none` and every size that depends on the content. */
export type Size = Length | "auto";

/** The computed values that decide whether text can be seen, before any rule applies. */
export const INHERITED = {
  visibility: "visible",
  fontSize: DEFAULT_FONT_SIZE,
  hasFlatLines: false,
  color: BLACK as Colour,
  textFill: "currentcolor" as Paint,
  textShadow: [] as readonly Paint[],
  textStroke: "currentcolor" as Paint,
  textStrokeWidth: 0,
  textIndent: ZERO as Size,
  whiteSpace: "normal",
  fill: BLACK as Paint,
  fillOpacity: 1,
  stroke: TRANSPARENT as Paint,
  isDarkScheme: false,
};

export const NOT_INHERITED = {
  display: "inline",
  contentVisibility: "visible",
  opacity: 1,
  filter: NO_FILTER as Filter,
  isMasked: false,
  backgroundColor: TRANSPARENT as Paint,
  backgroundImage: [] as readonly Paint[] | "picture",
  clipsBackgroundToText: false,
  position: "static",
  float: "none",
  top: "auto" as Size,
  right: "auto" as Size,
  bottom: "auto" as Size,
  left: "auto" as Size,
  marginTop: ZERO as Size,
  marginRight: ZERO as Size,
  marginBottom: ZERO as Size,
  marginLeft: ZERO as Size,
  paddingTop: ZERO as Size,
  paddingRight: ZERO as Size,
  paddingBottom: ZERO as Size,
  paddingLeft: ZERO as Size,
  width: "auto" as Size,
  height: "auto" as Size,
  minWidth: "auto" as Size,
  minHeight: "auto" as Size,
  maxWidth: "auto" as Size,
  maxHeight: "auto" as Size,
  flexGrow: 0,
  overflowX: "visible",
  overflowY: "visible",
  containsPaint: false,
  containsSize: false,
  hasEmptyClip: false,
  hasEmptyClipPath: false,
  transform: IDENTITY as Transform,
  translate: IDENTITY as Transform,
  scale: IDENTITY as Transform,
  rotate: IDENTITY as Transform,
  zoom: 1,
  backfaceVisibility: "visible",
  animationNames: [] as readonly string[],
  animationSeconds: 0,
  animationDelay: 0,
  animationFill: "none",
  animationDirection: "normal",
  animationPlayState: "running",
  animationRepeats: false,
};

export type Values = typeof INHERITED & typeof NOT_INHERITED;

export const INITIAL: Readonly<Values> = { ...INHERITED, ...NOT_INHERITED };

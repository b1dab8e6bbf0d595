// Generated from Unicode 17.0 data by scripts/generate-unicode.ts: do not edit. The licence is in NOTICE.
// Each string is a set of code points in the format that CodePointSet reads.

/** Controls, formats, default ignorables, surrogates and noncharacters. */
export const INVISIBLE: string = `
0 9 2 2 1 i 2n x d 1 ip 1 j4 6 m 1 5c 1 1d 1 ao 2 28 1 1oc 2 18z 2 2d 5 1kr 5 q 5 1d g 3ck 1 wwr 1kw 5w0 w g g 6n 1
4g 1 27 c 2 2 3b1 1 f 1 6zm g qxs 4 43z 8 96r 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke
2 1eke 2 1eke 35u 1bem 2 1eke 2 1eke 2`;

/** Letters of right-to-left scripts. */
export const RIGHT_TO_LEFT: string = `
15c r 4 4 19 17 z 2 1 2r 1 1 f 2 7 2 a 3 2 1 g 1 1 u t 2h b 1 o x 9 2 4 1 5 m 4 1 9 1 3 1 n p 7 b 5 o 1 7 g 16 1bv7
1 1 a 1 d 1 5 1 1 1 2 1 2 1 30 x a3 i 1s 2 1i 14 c 38 5 1 3r 1s3 6 2 1 1 18 1 2 3 1 2 n a n 9 v 1t j 1 2 a m a q 6 q
12 1k 6 2 1s 1 f 4 1 3 1 t 16 t 3 t z 8 1 s r 1i a m a j d i 32 21 1j 1f d 1f d 10 12 s 9 n 6y 16 6 2 g 6 1k t a 1 8
m 16 i 1a l r n 16o9 5h 1n 1w 7 1 xg 4 1 r 1 2 1 1 2 1 1 a 1 4 1 1 1 1 6 1 4 1 1 1 1 1 1 3 1 2 1 1 2 1 1 1 1 1 1 1 1
1 1 2 1 1 2 4 1 7 1 4 1 4 1 1 1 a 1 h 5 3 1 5 1 h`;

/** Vowel points and other marks of Hebrew and Arabic. */
export const RIGHT_TO_LEFT_MARKS: string = `
13l 19 1 1 1 2 1 2 1 1 20 b 1c l g 1 2t 7 2 6 2 2 1 4 bt 9 16 o 1 t 1btq 1 1j5 1 2e1 6`;

/** Letters and marks of scripts whose letters join. */
export const CURSIVE: string = `
174 b 5 1s e 2u 1 8 2 a 1 6 a 3 2 1 g 1n 2 1f 22 18 4 1 2 1 1u s 4 b 5 o 1 7 7 23 1 t 2zk 2h 7 17 11r 1 17px 2q x a3
i 1s 2 1i 14 c 38 5 1 3r rn 1 1zz 14 be 6 1e 6 1728 24 xg 4 1 r 1 2 1 1 2 1 1 a 1 4 1 1 1 1 6 1 4 1 1 1 1 1 1 3 1 2
1 1 2 1 1 1 1 1 1 1 1 1 1 2 1 1 2 4 1 7 1 4 1 4 1 1 1 a 1 h 5 3 1 5 1 h`;

/** Mongolian letters. */
export const MONGOLIAN: string = "4rk 2h 7 17";

/** Signs that silence a consonant's vowel. */
export const VIRAMAS: string = `
1u5 1 3j 1 3j 1 3j 1 3j 1 3j 1 3j 1 3j 1 31 2 g 1 3g 1 33 1 j 1 2z 1 5l 1 50 2 1cp 2 u 1 4c 2 i5 1 p 1 5l 1 2t 2 rq2
1 11 1 47 1 3y 1 30 1 8l 1 6u 1 imp 1 16u 1 15 1 20 1 3d 2 3v 1 38 1 50 1 2q 1 3k 3 35 1 3j 1 70 1 3j 1 3a 1 38 1 7h
1 77 2 4h 1 2b 1 i 1 29 1 bp 1 78 2 29 1 bt 2 d0s 1 2ez 2`;

/** Consonants and independent vowels of Brahmic scripts. */
export const INDIC_LETTERS: string = `
1s4 1i u a g e 5 8 2 2 2 m 1 7 1 1 3 4 k 1 d 2 1 3 e 2 j 6 4 2 2 m 1 7 1 2 1 2 1 2 v 4 1 1 12 9 1 3 1 m 1 7 1 2 1 5
12 2 n 1 b 8 2 2 2 m 1 7 1 2 1 5 y 2 1 3 f 1 j 6 3 3 1 4 3 2 1 1 1 2 3 2 3 3 3 c 23 8 1 3 1 n 1 g u 3 2 1 2 2 z 8 1
3 1 n 1 a 1 5 z 2 1 2 z 8 1 3 1 15 p 3 8 3 o 6 5 i 3 o 1 9 1 1 2 7 1m 1a 2a 2 1 1 1 5 1 o 1 1 1 8 19 4 2o 8 1 10 43
17 k 1 g 6 4 4 3 1 3 2 7 3 4 d c 1 19t i d j e i e d 1 3 f 1g 98 v 1d j t 18 2c n 9 1h 4w 1b h 8 1i u d 2 b 3 2 12 q
10 15 3 4i 2 rgs 2 1 3 1 4 1 n t u 4 4 3 8 1 1 f 1e 22 1 b o e n 1p 1b 19 5 2 9 a 5 1 15 1j g 1 3 6 1 3 1e 1c b 5x r
ilh 1 f 4 1 3 1 t 15b 1f 1l 2 2 1 d 19 2b 10 t 1 2 1 d u g 1c 25 i 1 p j 2 1r 7 1 1 1 4 1 f 1 a 7 1b 12 8 2 2 2 m 1
7 1 2 1 5 12 2 u a 1 1 2 1 1 12 22 1h 24 1b 5s 1b 15 4 10 1c 28 17 d 1 1z r 11 7 55 18 5w 7 2 1 2 8 1 2 1 o 34 8 2
13 1b 1 a 14 t 1 b 14 ak 9 1 11 1v u 34 7 1 2 1 12 1b 6 1 2 1 w 9i i i d 1 y czw u 2ed w`;

/** Their dependent vowels, nuktas and register shifters. */
export const INDIC_SIGNS: string = `
1tm 3 1 f 1 2 5 3 a 2 2g 1 1 7 2 2 2 2 a 1 a 2 2g 1 1 5 4 2 2 2 33 1 1 8 1 3 1 2 l 2 p 3 1o 1 1 7 2 2 2 2 8 3 a 2 2i
5 3 3 1 3 a 1 2s 1 1 7 1 3 1 3 8 2 b 2 2g 1 1 7 1 3 1 3 8 2 b 2 2i 7 1 3 1 3 a 1 a 2 2z 6 1 1 1 8 i 2 1o a 6 6 1 1
2w a 1 1 4 5 38 1 1j d 2 2 4p b w 4 8 1 4 2 8 4 e 4 l 2 19w 2 u 2 u 2 u 2 1u g 2 3 9h 9 h 1 39 h 2e 5 1x j 5c g 2o 6
1o a 1i 7 a 1 rm2 1 w 5 3x f 1n 1 1z 8 2s a 14 1 1v a 3h f 18 5 6r 8 il2 3 1 2 5 2 16 3 16l e 19 2 1n 9 1 1 7 1 2s c
i 2 18 1 1r d a 3 1 1 2l 8 2 1 a 1 4e a 29 2 1 7 2 2 2 2 a 1 a 2 2c 9 1 1 2 1 1 3 2z d 4 1 2x f 4 1 6j 7 2 4 4 1 r 2
2a d 3 1 30 9 1 1 2w b 75 b 3 1 6t 6 1 2 a 1 3x 7 2 4 6 1 s a 1y b 78 8 5j 8 1 4 38 5 3g 6 3 1 1 2 1 1 2 2 1y 5 1 2
1 2 9q 4 1p 7 3 3 p 1 czn c 2ex 8`;

/** Scripts that mark the end of a word with a zero-width space. */
export const UNSPACED: string = `
2rl 1m 5 s 11 2 1 1 1 5 1 o 1 1 1 n 2 5 1 1 1 7 1 a 2 4 80 4g 1cw 1g 2 14 2 a 6 a di w sf4 v 2p w le8 k`;

/** Bases of ideographic variants. */
export const IDEOGRAPHS: string = `
a9s 534 1s g74 hse 2 1 1 1 2 a 1 1 1 1 2 2 3 1fpy wyo w 3dq 2 4ge 2 5rl f ha 3he 3t7 5 6ju`;

/** For each selector, the characters that have that variant. */
// biome-ignore format: generated
export const VARIANT_BASES: readonly (readonly [number, string])[] = [
  [0x180b, `
4rk 7 1 1 1 1 1 2 2 1 1 2 1 2 1 1 b 6 3 2 e 2 1 1 2 1 4 2 5 1 3 2 1 1 9 2 5 2 1 1`],
  [0x180c, "4rk 1 4 2 1 1 3 2 2 1 5 1 g 1 m 1 9 1 a 2 i 1"],
  [0x180d, "4rs 1 3 2 1x 2 i 1"],
  [0xfe00, `
1c 1 34f 1 1 1 1 1 b 2 3 1 3 2 1 2 4 1 e 1 1v 1 2 1 1 1 5 1 32v 2 2 2 6l 1 4 1 1 1 8 1 g 1 3 2 1 1 5t 1 z 2 1p 2 8 2
m 2 7 3 1 1 4 1 1p 2 1cr 1 3o 2 2n 2 d 2 t 2 110 2 wr 1 q 1 1 1 z 1 1h 1 d4 1 d 1 3o 1 4t 1 1e 1 p 1 22 1 r 1 1k 1 t
1 6r 1 1p 1 3b 1 z 1 g 1 1b 1 2b 1 3e 1 1h 1 6c 1 2q 1 7p 1 b 1 2q 1 68 1 b 1 f 1 w 1 c 1 27 1 24 1 23 1 5u 1 10 1
3c 1 2o 1 1e 1 10 1 3f 1 3 1 1d 1 2n 1 5b 1 1d 1 3 1 9 1 2z 1 x 1 1n 1 3s 1 8 1 jx 1 28 1 3r 1 7 1 1n 1 3k 1 4a 1 73
1 u 1 a 1 2l 1 52 1 o 1 b 1 5 2 3 1 3 1 1s 1 3 1 13 1 h 1 b 1 n 1 3f 1 v 1 5 1 4 1 y 1 c 1 3 1 1u 1 14 1 26 1 u 1 1h
1 a 1 c 1 2g 1 4 1 7 1 6 1 f 1 2 3 3 1 9 1 8 1 c 1 4 1 2 1 1 1 c 1 7 1 8 1 1 1 h 1 2 1 f 1 1 1 m 1 d 1 3 1 f 1 h 1 g
2 a 1 17 1 4 1 h 1 h 1 7 1 f 1 j 1 1 1 8 1 b 1 5 1 g 1 4 1 a 2 g 1 13 1 9 1 7 1 8 1 o 1 1 1 7 1 1 1 1v 1 6 1 k 1 5 1
5 1 5 1 k 1 8 1 d 1 q 1 9 1 5 1 v 1 1h 1 3 1 q 1 1k 1 p 1 1u 1 1 1 d 1 w 1 2 1 h 1 3 1 d 1 7 1 c 1 1 1 v 1 z 1 22 1
m 1 b 1 3o 1 s 2 37 1 1u 1 11 1 o 1 z 2 d 1 p 1 3 1 21 1 3 1 6 1 10 1 6 1 e 1 3 1 4 1 e 1 j 1 7 1 x 1 3 1 8 1 2 1 d
1 g 1 2s 1 j 1 1a 1 b 1 1m 1 3 1 26 1 2a 1 v 1 l 1 1y 1 1p 1 k 1 e 1 6 1 4 1 b 1 6 1 r 1 s 1 w 1 1 1 1 2 8 1 u 1 1e
1 2g 1 15 1 c 1 q 1 2 1 d 1 1h 1 7 1 12 2 q 1 16 1 k 1 17 1 a 1 1d 1 9 1 2 1 2 1 i 2 7 2 5 1 i 1 h 1 5 1 t 1 1c 1 e
1 6 1 1 1 v 1 e 1 e 1 3 1 v 1 9 1 t 1 3 1 o 1 9 1 2g 1 b 1 i 1 1e 1 g 1 8 1 12 1 1n 1 3 1 3 1 1 1 h 1 7 1 h 1 j 1 1
1 j 1 a 1 2 1 17 1 j 1 3 1 9 1 f 1 a 1 i 1 5 1 14 1 2b 1 n 1 5 1 3 2 13 1 1 1 1q 1 i 1 n 1 i 1 7 1 s 1 8 1 q 2 u 1
1j 1 5 1 1b 1 m 1 d 1 6 1 r 1 2 1 12 1 3u 1 6 1 l 1 b 1 w 1 17 1 s 2 1b 1 1h 1 16 1 j 1 8 1 a 1 n 1 h 1 19 1 3 1 7 1
m 1 3 1 5 1 18 1 4 1 2 1 7 1 s 1 9 1 h 1 2j 1 6 1 s 1 7 1 1e 1 1a 1 3 1 8 1 p 1 2z 1 19 1 2o 1 1y 1 n 1 g 1 44 1 16
1 7 1 14 1 s 1 1e 1 t 1 4 1 1 1 11 1 e 1 b 2 42 1 o 1 w 1 1i 1 c 2 n 1 1c 1 4 1 2 1 l 1 9 1 2 1 13 2 c 2 c 1 1x 1 e
1 f 1 e 1 w 1 k 1 1q 1 19 1 t 1 c 1 3 1 5 1 9 1 1f 1 i 2 22 1 2f 1 10 1 i 1 s 1 2 1 q 1 g 1 11 1 6 1 5 1 r 1 j 1 q 1
g 1 2z 1 3 1 10 1 19 1 1d 1 1 1 1r 1 a 1 c 1 2 1 9 1 q 1 h 1 t 1 k 1 p 1 g 1 1n 1 19 1 22 1 4 1 c 1 3 1 p 1 c 1 17 1
13 1 2 1 o 1 10 1 k 1 c 1 7 1 j 1 3 1 e 1 1d 1 1n 1 t 1 m 1 2 1 q 1 b 1 a 1 35 1 19 1 c 1 1 1 y 1 12 1 2o 1 g 1 b 1
c 1 c 1 s 2 w 1 9 1 1s 1 r 1 4m 1 s 1 w 1 4 1 1k 1 1 1 1a 1 1a 1 h 1 1 1 9 2 6 1 5 1 6 2 6 1 p 1 d 3 u 1 r 1 w 1 1c
1 z 1 9 1 4 1 1d 1 1b 1 p 1 y 1 1d 1 4f 1 5 1 2 1 38 1 x 1 q 1 m 1 17 1 j 1 3 1 c 1 3 2 n 1 f 1 h 1 c 1 17 1 7 1 1o
1 t 1 8 1 18 1 d 1 6 1 19 1 9 1 3 1 6w 1 1f 1 6 2 a 1 f 1 4 1 y 1 1o 1 6 1 3 1 1s 1 p 1 e 2 d 1 c 1 x 1 4 1 28 1 1m
1 49 1 f 1 4 1 j 1 2 1 j 1 2e 1 9 1 h 1 5 1 b 1 j 1 1 1 9 1 13 2 1i 1 5 1 i 1 r 2 f 1 21 1 f 1 b 2 1 1 f 1 a 1 7 1 1
1 23 1 b 1 d 1 46 1 2 1 1 1 8 1 p 1 25 1 2w 1 18 1 b 1 b 1 q 1 h 1 g 1 b 1 a 1 1 1 u 1 w 1 1k 1 17 1 p 1 1u 1 d 1 c
1 1f 1 12 1 v 1 t 1 18 1 j 1 2 1 2m 1 c 1 7 1 6 1 2 1 m 1 1 1 l 1 1c 1 y 1 x 1 4 1 a 1 7d 1 9 1 k 1 b 1 6 1 3 1 m 1
a 1 5 1 2 1 1j 1 u 1 13 1 9 1 59 1 c 1 2d 1 l 2 5 1 a 1 1g 1 i 1 2j 1 1w 1 e 1 z 2 61 1 9 1 29 1 3 1 d 1 2 1 12 1 1n
1 h 1 5 1 30 1 k 1 1l 1 9 1 i 1 4 1 1l 1 f 1 i 1 b 1 j 1 9 1 26 1 1a 1 q 1 n 1 2 1 1 1 2q 1 3 1 1p 1 5 1 2i 2 17 1
1x 1 4u 1 r 1 ad 1 x 1 9 1 3a 1 s 1 1 1 13 1 2 1 3 1 9 1 s 1 j 2 a 1 u 2 i 2 17 1 e 1 l 1 d 1 3o 1 4 1 u 1 b 1 c 1 g
1 h 1 y 1 3n 1 c 1 c 1 17 2 3h 1 q 1 1a 1 c 1 2z 1 4n 1 2k 1 5s 1 m 1 4l 1 2x 1 24 1 1x 1 z 1 2o 1 n 1 7 1 r 1 i 1
16 1 4 1 6 1 9 1 6 1 10 1 7 1 21 2 d 1 1q1 1 5 1 1 3 7 1 dz 7 4 2 2 1 a 1 gp2 1 a 1 1 1 1 1 9 2 3 1 2at 2 f 2 9 1
7fz 1 3h 1 c 1 4 1 5 1 h 1 2u 1 g 1 6 2 h 1 k 1 o 2 3k 1 3 1 5 1 6 1 t 1 w 1 g 1 a 1 v 1 j 1 6 1 p 1 1m 2 w 2 1k 1 g
2 1 1 6 1 3 1 2 2 v 1 2 2 8 1 v 4 1i9 3 p3 1 tgp 1 1 2 2 1 2 2 2 4 1 8 8rw 1 s9 1 8 1 11 1 6m 1 cp 1 61 1 99 1 8m 1
1vk 1 cj 1 1t 1 kd 1 9b 1 du 1 60 1 1 1 po 1 r 1 b5 1 pu 1 a7 1 5 1 jl 1 6c 1 t4 1 j1 1 4m 1 1f 1 8 1 12 1 h 1 47 1
fp 1 eb 1 dh 1 30 1 ch 1 2p 1 c2 1 3w 1 1b 1 k4 1 3u 1 58 1 gs 1 8c 1 66 1 td 1 2j 1 lq 1 m 1 3v 1 4t 2 11 1 p 1 7p
1 cz 1 eg 1 37 1 16 1 ja 1 8a 1 77 1 5w 1 27 1 j9 1 gj 1 25 1 u 1 41 1 2s 1 bf 1 20 1 3o 1 e6 1 d 1 p2 1 6x 1 4e 1
45 1 cg 1 3o 1 80 1 l3 1 ik 1 g6 1 53 1 n5 1 fe 1 2j 1 1b6 1 q 1 8w 1 y3 1 ak 1 r1 1 49 1 1m 1 dr 1 3v 1 7z 1 12x 1
13x 1 1i 1 7c 1 3m 1 74 1 h9 1`],
  [0xfe01, `
6c8 2 2 2 6l 1 4 1 1 1 8 1 g 1 3 2 1 1 2x9 2 2ai 1 m2 1 ao 1 31w 1 8o 1 2t 1 2v 1 29 1 5b 1 1 1 q 1 l 1 s 1 1l 1 19
1 ec 1 k 1 3 1 2w 1 gj 1 kj 1 4o 1 3q 1 gr 1 2f 1 a9 1 53 1 1 1 1r 1 2r 1 3 1 ns 1 84 1 s 1 3p 1 3 1 a1 1 ak 1 c7 1
au 1 1h 1 9f 1 2e 1 6z 1 9b 1 5i 1 6s 1 2k 1 6h 1 72 1 9l 1 15 1 16 1 16 1 8x 1 1r 1 3t 1 1k 1 4w 1 an 1 fn 1 eo 1
e3 1 3b 1 2z 1 a9 1 ec 1 7w 1 f0 1 7n 1 1u 1 a 1 5 1 2 1 1j 1 28 1 al 1 fj 1 73 1 1be 1 36 1 4o 1 b 1 1b 1 k6 1 w9 1
iuc 1 a 1 1 1 b 2 3 1 9rn 1 4e 1 6 1 25 1 15 1 1o 1 9 3 2k 1 13 1 b 1 o 1 2r 1 9 3 6 1 5 2 e 1 52 1 1c 1 26d 1 no 1
svb 1 1 2 2 1 2 2 2 4 1 8 fi3 1 ayd 1`],
  [0xfe02, `
6c8 2 2 2 a5d 1 1nr 1 146 1 2r 1 10k 1 kq 1 c7 1 au 1 3aq 1 eo 1 4qt 1 1hs 1 sqi 1 x 1 21 1 s 1 p 1 1f 1 13 1 2s 1
14 1 1u 1 1 1 e 1 4 1 4 2 c 5 7 1 4 1 f 1 o 1 m 1 h 1 9 1 7 1 15 2 e 1 r 1 1 1 1n 1 i 1 1 1 2th 1`],
  [0xfe03, `
1o2a 1 4l 1 1 1 2c 1 v 1 9 1 22 1 n 2 1 1 h 1 15 1 15 1 40 1 4h 1 68 1`],
  [0xfe04, "1oah 1 k3 1"],
  [0xfe05, "1oah 1 3ei 1"],
  [0xfe06, `
1oa7 1 9 1 22 1 2e 1 i 1 m 1 4e 1 1w 1 1t 1 c 1 1j 2 4n 1 2u2 1`],
  [0xfe0e, `
z 1 6 1 5 a 33 1 4 1 68d 1 c 1 60 1 m 1 2i 6 f 2 a7 2 c 1 4m 1 p b 4 3 5j 1 6f 2 a 1 9 1 1m 4 1 5 9 1 2 1 2 2 2 1 4
1 2 1 1 2 2 1 3 1 3 2 8 3 5 1 1 1 5 c b 2 2 1 1 2 1 1 i 1 2 2 i 6 1 1 1 2 3 2 5 1 2 2 4 2 b 2 5 2 2 1 5 2 1 1 1 2 k
2 5 6 1 4 2 1 4 1 2 1 2 6 1 1 2 1 1 1 1 1 6 1 3 1 6 1 a 2 f 1 2 1 4 1 1 1 4 3 1 1 b 2 1c 3 9 1 e 1 e 1 ac 2 cv 3 j 2
1f 1 4 1 yi 1 c 1 gp 1 1 1 2fze 1 a3 2 c 2 3m 1 n 1 k 1 7 1 5x 3 5 1 6 1 4 1 2 9 9 1 1t 1 4 1 l 1 2 2 1 3 2 2 7 1 4
3 j 1 1 1 1 1 3 5 5 d c 1 5 1 1 1 1 1 g 1 c 1 9 1 6 1 o 1 1 2 3 4 3 2 4 1 m 1 i 1 11 1 c 1 2 1 7 1 3 1 b 1 e 1 4 1 4
3 3 4 9 1 1 3 1 1 a 1 4 1 4 2 1h 2 5 o 7 2 2 7 d 1 2 4 2 1 k 1 2 1 8 2 9 1 5 3 c 3 8 3 2 1 1 1 4 1 6 1 3 1 6 1 l 1
3a 1 5 1 3 1 2 1 3 1 k 1 4 1 6 2 1 1 e 1 1 3 g 6 3 1 6 1 2 1`],
  [0xfe0f, `
z 1 6 1 5 a 33 1 4 1 68d 1 c 1 60 1 m 1 2i 6 f 2 a7 2 c 1 4m 1 p b 4 3 5j 1 6f 2 a 1 9 1 1m 4 1 5 9 1 2 1 2 2 2 1 4
1 2 1 1 2 2 1 3 1 3 2 8 3 5 1 1 1 5 c b 2 2 1 1 2 1 1 i 1 2 2 i 6 1 1 1 2 3 2 5 1 2 2 4 2 b 2 5 2 2 1 5 2 1 1 1 2 k
2 5 6 1 4 2 1 4 1 2 1 2 6 1 1 2 1 1 1 1 1 6 1 3 1 6 1 a 2 f 1 2 1 4 1 1 1 4 3 1 1 b 2 1c 3 9 1 e 1 e 1 ac 2 cv 3 j 2
1f 1 4 1 yi 1 c 1 gp 1 1 1 2fze 1 a3 2 c 2 3m 1 n 1 k 1 7 1 5x 3 5 1 6 1 4 1 2 9 9 1 1t 1 4 1 l 1 2 2 1 3 2 2 7 1 4
3 j 1 1 1 1 1 3 5 5 d c 1 5 1 1 1 1 1 g 1 c 1 9 1 6 1 o 1 1 2 3 4 3 2 4 1 m 1 i 1 11 1 c 1 2 1 7 1 3 1 b 1 e 1 4 1 4
3 3 4 9 1 1 3 1 1 a 1 4 1 4 2 1h 2 5 o 7 2 2 7 d 1 2 4 2 1 k 1 2 1 8 2 9 1 5 3 c 3 8 3 2 1 1 1 4 1 6 1 3 1 6 1 l 1
3a 1 5 1 3 1 2 1 3 1 k 1 4 1 6 2 1 1 e 1 1 3 g 6 3 1 6 1 2 1`],
];

/** For each emoji that follows a joiner, the emoji that may precede it. */
// biome-ignore format: generated
export const EMOJI_JOINS: readonly (readonly [number, string])[] = [
  [0x2194, "2r7m 1"],
  [0x2195, "2r7m 1"],
  [0x2620, "2qr8 1"],
  [0x2640, `
7p5 1 2j0p 2 5 3 4h 4 1 1 3 1 9 2 3 2 6l 1 5r 3 3 1 1 2 2c 1 g 3 hb 1 e 1 1 3 2 3 3d 2 j 3 4 1 1 a`],
  [0x2642, `
7p5 1 2j0p 2 5 3 4h 4 1 1 3 1 9 2 3 2 6l 1 5r 3 3 1 1 2 2c 1 g 3 hb 1 e 1 1 3 2 3 3d 2 j 3 4 1 1 a`],
  [0x2695, "2qug 2 12f 1"],
  [0x2696, "2qug 2 12f 1"],
  [0x26a7, "2qr7 1"],
  [0x2708, "2qug 2 12f 1"],
  [0x2744, "2qt7 1"],
  [0x2764, "2qug 2 12f 1"],
  [0x27a1, "7k0 1 1 1 2j5s 1 ky 1 l4 1 c 2 g 1"],
  [0x2b1b, "2qrs 1 t 1"],
  [0x1f308, "2qr7 1"],
  [0x1f32b, "2r7a 1"],
  [0x1f33e, "2qug 2 12f 1"],
  [0x1f373, "2qug 2 12f 1"],
  [0x1f37c, "2qug 2 12f 1"],
  [0x1f384, "2rwx 1"],
  [0x1f393, "2qug 2 12f 1"],
  [0x1f3a4, "2qug 2 12f 1"],
  [0x1f3a8, "2qug 2 12f 1"],
  [0x1f3eb, "2qug 2 12f 1"],
  [0x1f3ed, "2qug 2 12f 1"],
  [0x1f430, "2qug 2 12f 1"],
  [0x1f466, "2que 4"],
  [0x1f467, "2quf 3"],
  [0x1f468, "7s4 1 2j0r 1 1j 1 y 1 wh 1 cx 1"],
  [0x1f469, "7s4 1 2j0r 1 1j 2 x 1 wh 1 cx 1"],
  [0x1f48b, "7s4 1"],
  [0x1f4a5, "7o3 1"],
  [0x1f4a8, "2r72 1"],
  [0x1f4ab, "2r79 1"],
  [0x1f4bb, "2qug 2 12f 1"],
  [0x1f4bc, "2qug 2 12f 1"],
  [0x1f525, "7s4 1 2j0h 1"],
  [0x1f527, "2qug 2 12f 1"],
  [0x1f52c, "2qug 2 12f 1"],
  [0x1f5e8, "2qtd 1"],
  [0x1f680, "2qug 2 12f 1"],
  [0x1f692, "2qug 2 12f 1"],
  [0x1f7e9, "2qmj 1"],
  [0x1f7eb, "2qmc 1"],
  [0x1f91d, "2qug 2 12f 1"],
  [0x1f9af, "2qug 2 12f 1"],
  [0x1f9b0, "2qug 2 12f 1"],
  [0x1f9b1, "2qug 2 12f 1"],
  [0x1f9b2, "2qug 2 12f 1"],
  [0x1f9b3, "2qug 2 12f 1"],
  [0x1f9ba, "2qs5 1"],
  [0x1f9bc, "2qug 2 12f 1"],
  [0x1f9bd, "2qug 2 12f 1"],
  [0x1f9d1, "7s4 1 2j0r 1 2i 1 wh 1 4z 1 7x 1"],
  [0x1f9d2, "2rwx 2"],
  [0x1fa70, "2rwx 1"],
  [0x1fa79, "7s4 1"],
  [0x1faef, "2qug 2 12f 1"],
  [0x1faf2, "2s4x 1"],
];

/** What the tag characters of each flag spell. */
export const SUBDIVISION_FLAGS: readonly string[] = ["gbeng", "gbsct", "gbwls"];

/** For each ASCII character, the code points that pass for it. */
// biome-ignore format: generated
export const LOOK_ALIKES: readonly (readonly [number, string])[] = [
  [0x2f, "4l1 1 1sb 1 2 1 cw 1 nv 1 gp 1 fe 1 1 1 jx 2 zv 1 2a92 1"],
  [0x3a, `
k0 1 13 1 i8 1 1l 1 8v 2 353 1 7q 1 5 1 1n4 1 d7 1 pty 1 i3 1 ndb 1`],
  [0x3c, "jm 1 3g5 1 hl 1 1vq 1 1f8 1 2cav 1"],
  [0x3e, "jn 1 3fz 1 2di 1 1f8 1 1sr3 1 jjr 1"],
  [0x5f, "1kq 1"],
  [0x61, `
gh 1 8v 1 v 1 2m 1 v 1 321 1 ey 1 1fe 1 19x 1 3 1 pkj 1 1aj 1 h7p 1 lgf 1 kfb 1 p 1 v 1 p 1 v 1 p 1 v 1 p 1 v 1 p 1
52d 1 v 1 39 1`],
  [0x62, `
ao 1 1 3 5q 1 1x 1 6w 1 3i 2 p 1 4 2 p 1 l 2 14 2 30h 1 10 1 7 1 39 2 8r 1 1z 1 1ag 1 6 1 35m 2 nrg 1 kj 1 hxp 1 u 1
2n 1 l9w 1 kj6 1 1l 1 1l 1 1l 1 1l 1 533 1 v 1 39 1`],
  [0x63, `
4i 1 10 1 v 1 9g 1 c5 1 6 1 13 1 v 1 2w 2 303 1 1pf 1 3k 1 po 1 2de 2 nqs 1 1ck 1 h6a 1 2n 1 7m 1 13 1 66 1 3ws 1 8
1 16qn 1 r 1 3 1 39 1 12b 1`],
  [0x64, `
5s 1 1r 2 3b 1 2 1 5l 2 iw 2 2vy 1 1y 1 3r 1 a6 1 b 1 1ei 1 px 1 q3q 2 1b0 1 1sde 1 v 1 39 1`],
  [0x65, `
g6 2 j 1 8p 1 v 1 1r 1 e 1 g 1 v 1 u 1 2v 4 28 2 2vu 1 1ui 1 ti 1 cl 1 a 1 3b 1 1sh 1 4v 1 nna 1 iq 1 pq 1 21 1 u 1
h62 1 bm 1 41o 1 7 1 v 1 11i5 1 p 1 l 1 9 1 p 1 l 1 9 1 p 1 l 1 9 1 p 1 l 1 9 1 p 1 l 1 51r 1 v 1 39 1`],
  [0x66, `
b5 2 g9 1 br 1 373 1 1ix 1 8e 1 qin 1 gi 1 2v 2 pn 1 h8x 1 t 1 hr 1 3uk 1 v 1 10ls 1 14m 1 51m 1 v 1 39 1`],
  [0x67, `
b1 1 2e 2 3e 3 ix 2 37 1 2ta 1 1e 1 7 1 1vr 1 qqa 1 1bt 1 1scl 1 v 1 39 1`],
  [0x68, `
86 2 8u 1 1h 1 6y 1 37 1 h 1 v 1 t 1 1y 2 m 2 b 4 4l 1 2tm 1 6 1 1b 1 ax 1 2aa 1 28n 1 12 2 nrr 1 bw 2 z9 1 h8j 1
15um 1 1l 1 1l 1 1l 1 1l 1 534 1 v 1 39 1`],
  [0x69, `
8h 1 2s 1 5t 3 34 1 4e 1 u 1 v 1 24 1 27 1 2x 1 e 1 4y 1 2si 1 1xx 2 g1 1 qc 1 4 1 1sp 2 o1e 2 10t 1 ll9 1 gyu 1 kjd
1 b 1 p 1 v 1 p 1 v 1 p 1 v 1 p 1 v 1 p 1 52d 1 v 1 39 1`],
  [0x6a, `
g8 2 8l 1 37 1 k 1 27 1 30y 1 69 1 1oc 1 qtq 1 k8 1 qw 1 1sd9 1 v 1 39 1`],
  [0x6b, `
8o 1 2o 1 e8 1 v 1 1h 1 15 1 v 1 2n 2 2 2 30m 1 ku 1 185 1 pt 1 2bf 1 16 2 nr5 1 h4 1 vp 1 hnl 1 15eg 1 p 1 i 1 c 1
p 1 i 1 c 1 p 1 i 1 c 1 p 1 i 1 c 1 p 1 i 1 51v 1 v 1 39 1`],
  [0x6c, `
8x 2 2c 1 2 1 11 1 4q 1 1 1 1d 1 10q 1 2dv 1 5n 1 eu 1 4cu 2 3h 1 nm9 1 g 1 1bv 1 h5n 1 3i 1 m 1 6y 1 13 1 6a 1 3uk
1 e 1 10n 1 6 1 g1g 1 h 1 jk1 1 4gs 1 1oz 1 v 1 39 1`],
  [0x6d, `
hd 1 8a 1 2l 1 x 1 v 1 40 2 2y0 1 fs 1 6d 1 186 1 2p 1 mt 1 2cy 1 nra 1 ij4 1 2o 1 4b5 1 11hr 1 1l 1 1l 1 1l 1 1l 1
534 1 v 1 39 1`],
  [0x6e, `
97 1 29 2 5w 2 88 1 p 1 ca 1 5 1 3 1 4qb 1 2zt 2 nr8 1 ib1 1 p0 1 15eo 1 j 1 11 1 j 1 11 1 j 1 11 1 j 1 11 1 j 1 52k
1 v 1 39 1`],
  [0x6f, `
60 1 v 1 4m 1 2m 1 3a 1 82 1 6 1 o 1 6 1 3 1 d 1 r 1 6 1 15 1 v 1 1f 2 38 2 2z 1 1b 1 fu 1 1sm 1 13 1 cw 1 6l 1 18 1
1p2 1 3w 1 1 1 138 1 6 1 5q 1 1sz 2 c 2 41 1 f 1 i 1 nmm 1 gm 2 s1 2 1h 1 p 1 18 1 h5i 1 o 1 9k 1 13 1 45 1 13 1 17
1 33t 1 ro 1 i 1 e 1 8 1 zj 1 zll 1 wk 1 6 1 2 1 f 1 6 1 3 1 8 1 b 1 6 1 2 1 f 1 6 1 3 1 8 1 b 1 6 1 2 1 f 1 6 1 3 1
8 1 b 1 6 1 2 1 f 1 6 1 3 1 8 1 b 1 6 1 2 1 f 1 6 1 3 1 8 1 520 1 v 1 39 1 10f 1`],
  [0x70, `
72 1 4m 1 p 1 dd 1 v 1 1b 1 6 1 13 1 v 1 335 1 3u 1 1pm 1 g 1 2b 1 16e 1 1t9 2 16 2 npd 1 1cw 1 h5u 1 15wi 1 p 1 d 1
h 1 p 1 d 1 h 1 p 1 d 1 h 1 p 1 d 1 h 1 p 1 d 1 51y 1 v 1 39 1`],
  [0x71, "io 1 hl 2 1z 1 2 1 7vy 1 o61 1 1t4g 1 v 1 39 1"],
  [0x72, `
bq 1 4m 1 1a 2 2 1 b6 1 v 1 2m 2 2z1 1 1c 1 c4 1 1i6 1 23 1 2z6 1 nrx 1 19f 2 14 1 f 1 w 1 hld 1 l1c 1 jj4 1 66i 1 v
1 39 1`],
  [0x73, `
cd 1 5g 1 aq 1 27 1 6x 1 2v9 1 4 1 1w9 1 qr1 1 ge 1 vs 1 h63 1 ax 1 13 1 41k 1 h2w 1 ppj 1 v 1 39 1`],
  [0x74, `
9y 2 1x 2 3z 1 9x 1 v 1 2l 1 v 1 2x 2 2yc 1 1r5 2 45 1 2h 1 mw 1 dx 1 58 1 vr 1 y4 2 nqk 1 1b1 1 h7o 1 p 1 2r 1 49y
1 h1p 1 khc 1 p 1 v 1 p 1 v 1 p 1 v 1 p 1 v 1 p 1 52d 1 v 1 39 1 12m 1`],
  [0x75, `
g4 1 1y 1 8p 1 21 1 27 1 6l 1 1b 1 2gy 1 cr 1 3j 1 1qn 1 2p 1 x7 1 48 1 pps 1 iy 1 q6 1 3 1 21 1 hm9 1 13 1 3wh 1 v
1 h2h 1 kgj 1 1l 1 1l 1 1l 1 1l 1 52d 1 v 1 39 1`],
  [0x76, `
ql 1 52 2 31f 1 2d 1 1rk 1 zr 1 48 1 22e 1 nn1 1 e0 1 y1 1 gz1 1 p1 1 3uq 1 v 1 h1j 1 jk4 1 xs 1 1l 1 1l 1 1l 1 1l 1
52m 1 v 1 39 1 zw 1`],
  [0x77, `
hb 1 c8 1 v 1 n 2 q 2 4e 2 1v 1 2tt 1 w 1 1u4 1 p3 1 2dv 1 nqk 1 hi 1 td 1 ksh 1 tc 1 8 1 16ra 1 v 1 39 1`],
  [0x78, `
5z 1 jz 1 3h 1 v 1 30 2 39p 1 1n 1 6n 2 20 1 2wr 1 qf 2 76 2 hn 1 4w 1 nm5 1 jr 1 hr6 1 6x 1 z 1 2q 1 a 1 ec 1 3wk 1
11ht 1 1l 1 1l 1 1l 1 1l 1 534 1 v 1 39 1`],
  [0x79, `
4l 1 7i 1 49 2 j 1 17 1 7p 1 d 1 u 1 28 1 v 1 2y 4 2et 1 jl 1 j 1 1xq 1 aa 1 fx 1 296 2 nr6 1 19p 1 h93 1 4c1 1 1j 1
h2e 1 kfs 1 7 1 1d 1 7 1 1d 1 7 1 1d 1 7 1 1d 1 7 1 52z 1 v 1 39 1`],
  [0x7a, `
c5 2 31 2 2y 1 79 1 370 1 1um 1 2b 1 qqt 1 1bq 1 ljp 1 q 1 w 1 11hj 1 1l 1 1l 1 1l 1 1l 1 53n 1 v 1 39 1`],
  [0x7c, "14w 1 5lu 1 d5 1 17fu 1"],
];

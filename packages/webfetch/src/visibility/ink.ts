import { BLACK, type Colour, difference, over, type Paint, resolvePaint, WHITE } from "../css/colour.js";
import type { Values } from "../css/values.js";

/** What text is painted with and on. */
export interface Surface {
  /** The colours that may lie behind the text. Behind a picture they could be any. */
  backdrop: readonly Colour[];
  /** A background that is cut to the shape of the text. */
  textPaint: readonly Colour[];
  opacity: number;
  blur: number;
}

/** Of 255 on the channel that differs most. `#e7e7e7` on white is the faintest text that counts as seen. */
const MIN_DIFFERENCE: number = 24;
/** In pixels, after scaling. */
const MIN_FONT_SIZE: number = 4.5;
/** As a share of the font size. */
const MAX_BLUR: number = 0.3;
/** Gradients on gradients multiply. */
const MAX_BACKDROP_COLOURS: number = 16;

export const ANY_COLOUR: readonly Colour[] = [BLACK, WHITE];
export const LIGHT_CANVAS: Surface = { backdrop: [WHITE], textPaint: [], opacity: 1, blur: 0 };

export const DARK_CANVAS: Surface = { ...LIGHT_CANVAS, backdrop: [[18, 18, 18, 1]] };

export function hasBackground({ backgroundColor, backgroundImage }: Values): boolean {
  return backgroundColor[3] !== 0 || backgroundImage.length > 0;
}

export function paintSurface(values: Values, parent: Surface): Surface {
  const { opacity, filter, color, backgroundImage } = values;
  if (values.display === "contents") return parent;
  if (!hasBackground(values) && opacity === 1 && filter.opacity === 1 && filter.blur === 0) return parent;
  const surface = { ...parent, opacity: parent.opacity * opacity * filter.opacity, blur: parent.blur + filter.blur };
  const ground = resolvePaint(values.backgroundColor, color);
  const image = backgroundImage === "picture" ? ANY_COLOUR : backgroundImage.map((stop) => resolvePaint(stop, color));
  if (values.clipsBackgroundToText) return { ...surface, textPaint: [ground, ...image.slice(0, MAX_BACKDROP_COLOURS)] };
  // The background of a box that is not visible is not painted.
  if (values.visibility !== "visible") return surface;
  const grounds = ground[3] === 1 ? [ground] : parent.backdrop.map((below) => over(ground, below));
  const backdrop = image.length === 0 ? grounds : image.flatMap((stop) => grounds.map((below) => over(stop, below)));
  return { ...surface, backdrop: backdrop.slice(0, MAX_BACKDROP_COLOURS) };
}

/** What letters are painted with, apart from the fill of ordinary text. */
function inksOf(values: Values, isSvg: boolean): Paint[] {
  if (!isSvg)
    return [
      ...values.textShadow.slice(0, MAX_BACKDROP_COLOURS),
      ...(values.textStrokeWidth > 0 ? [values.textStroke] : []),
    ];
  const [red, green, blue, alpha] = resolvePaint(values.fill, values.color);
  return [[red, green, blue, alpha * values.fillOpacity], values.stroke];
}

export function isOpaqueEnough({ opacity }: Surface): boolean {
  return opacity * 255 >= MIN_DIFFERENCE;
}

/** Whether text is large, sharp and distinct enough to be read. */
export function isLegible(values: Values, surface: Surface, scale: number, isSvg: boolean): boolean {
  if (!(values.fontSize * scale >= MIN_FONT_SIZE) || surface.blur > values.fontSize * MAX_BLUR) return false;
  const standsOut = (paint: Paint): boolean => {
    // The browser's own text colour, which is this very object, turns white in a dark scheme.
    const ink = resolvePaint(paint, values.isDarkScheme && values.color === BLACK ? WHITE : values.color);
    return surface.backdrop.some((below) => difference(ink, below) * ink[3] * surface.opacity >= MIN_DIFFERENCE);
  };
  if (!isSvg && standsOut(values.textFill)) return true;
  return inksOf(values, isSvg).some(standsOut) || surface.textPaint.some(standsOut);
}

export const MOST_MEGAPIXELS = 40;

/** A larger picture is shrunk before it is read, since its cells are large. */
const MOST_PIXELS_READ = 2_200_000;

export const shrinkingOf = ({ width, height }: { width: number; height: number }): number =>
  Math.ceil(Math.sqrt((width * height) / MOST_PIXELS_READ));

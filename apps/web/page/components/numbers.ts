const whole = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const fine = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** As in "12,345" or "0.123". */
export const figure = (value: number): string =>
  (Math.abs(value) < 100 ? fine : whole).format(value);
/** As in "12.3K". */
export const shortFigure = (value: number): string => compact.format(value);

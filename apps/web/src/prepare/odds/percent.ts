/** A chance, never rounded into a certainty that it is not. */
export function percent(chance: number): string {
  const rounding = 1e-12;
  if (chance > rounding && chance < 0.005) return "<1%";
  if (chance >= 0.995 && chance < 1 - rounding) return ">99%";
  return `${Math.round(chance * 100)}%`;
}

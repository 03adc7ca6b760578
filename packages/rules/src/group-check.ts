/** C10: a group passes when at least half of those rolling pass. */
export function groupPasses(results: readonly { passed?: boolean }[]): boolean {
  return results.length > 0 && results.filter(({ passed }) => passed).length * 2 >= results.length;
}

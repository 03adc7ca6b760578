export function omit<Value>(record: Record<string, Value>, key: string): Record<string, Value> {
  const { [key]: _omitted, ...rest } = record;
  return rest;
}

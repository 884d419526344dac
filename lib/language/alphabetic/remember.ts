/** Bounds memory, however many strings a page makes up. */
const MOST_REMEMBERED = 30_000;

/** Text repeats its words, and decoding or splitting one costs far more than finding it again. */
export function remembering<Value>(compute: (key: string) => Value): (key: string) => Value {
  const remembered = new Map<string, Value>();
  return (key) => {
    let value = remembered.get(key);
    if (value === undefined) {
      if (remembered.size === MOST_REMEMBERED) remembered.clear();
      remembered.set(key, (value = compute(key)));
    }
    return value;
  };
}

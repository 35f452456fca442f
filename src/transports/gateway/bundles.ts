/** Passes on together all that is given before `later` calls back. */
export function bundling<T>(
  later: (callback: () => void) => void,
  pass: (bundle: T[]) => void,
): (item: T) => void {
  const bundle: T[] = [];
  return (item: T): void => {
    if (bundle.push(item) === 1) later(() => pass(bundle.splice(0)));
  };
}

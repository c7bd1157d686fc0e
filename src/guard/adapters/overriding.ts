/** The object with some members replaced. Its class's methods still run on it, private fields and all. */
export function overriding<T extends object>(target: T, members: object): T {
  return new Proxy(target, {
    get(_, key) {
      if (Object.hasOwn(members, key)) return Reflect.get(members, key);
      const value: unknown = Reflect.get(target, key);
      const isMethod = typeof value === 'function' && !Object.hasOwn(target, key);
      return isMethod && key !== 'constructor' ? value.bind(target) : value;
    },
  });
}

/** Like a spread, but what is inherited or not enumerable stays. */
export function copyWith<T extends object>(target: T, members: object): T {
  return Object.create(overriding(target, {}), {
    ...Object.getOwnPropertyDescriptors(target),
    ...Object.getOwnPropertyDescriptors(members),
  });
}

export type OnInput = <Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
) => void;

/** Returns a way to hear the window's events before the page does, leaving out those that a script made. */
export function realInput(options: { signal: AbortSignal; passive?: boolean }): OnInput {
  return (type, listener) =>
    addEventListener(type, (event) => event.isTrusted && listener(event), { capture: true, ...options });
}

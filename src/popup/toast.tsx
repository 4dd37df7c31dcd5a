import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

/** An object, so that the same text shows again when it is said again. */
export interface ToastMessage {
  readonly text: string;
}

const BASE_MS = 2000;
const READING_MS_PER_CHARACTER = 50;

export function Toast({ message }: { readonly message: ToastMessage | null }): JSX.Element {
  const [expired, setExpired] = useState<ToastMessage | null>(null);
  useEffect(() => {
    if (!message) return undefined;
    const timer = setTimeout(() => setExpired(message), BASE_MS + message.text.length * READING_MS_PER_CHARACTER);
    return () => clearTimeout(timer);
  }, [message]);
  return (
    <div class="toast" role="status">
      {message && <p class={message === expired ? "visually-hidden" : undefined}>{message.text}</p>}
    </div>
  );
}

import type { JSX } from "preact";

export function Brand(): JSX.Element {
  return (
    <p class="brand">
      <img src="/icons/128.png" alt="" width={28} height={28} />
      Plainlink
    </p>
  );
}

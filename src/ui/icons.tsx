import type { JSX } from "preact";

/** Strokes on a 16 by 16 grid. */
const PATHS = {
  back: "M13 8H3m4-4L3 8l4 4",
  check: "m3 8.5 3.2 3.2L13 4.8",
  chevron: "m4 6 4 4 4-4",
  clock: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2Zm0 3v3.2l2 1.3",
  copy: "M7 5.5h5A1.5 1.5 0 0 1 13.5 7v5a1.5 1.5 0 0 1-1.5 1.5H7A1.5 1.5 0 0 1 5.5 12V7A1.5 1.5 0 0 1 7 5.5Zm-4.5 5V4A1.5 1.5 0 0 1 4 2.5h6.5",
  cross: "m4 4 8 8m0-8-8 8",
  down: "M8 3v10m-4-4 4 4 4-4",
  expand: "M9.5 2.5h4v4m0-4L9 7m-2.5 6.5h-4v-4m0 4L7 9",
  key: "M10.5 2.5a3 3 0 1 0 0 6 3 3 0 0 0 0-6ZM8.3 7.7l-5.8 5.8M4 12l1.7 1.7M6 10l1.4 1.4",
  lock: "M4 7.5h8v6H4Zm1.5 0V5a2.5 2.5 0 0 1 5 0v2.5",
  mail: "M3 3.5h10a1 1 0 0 1 1 1v7a1 1 0 0 1-1 1H3a1 1 0 0 1-1-1v-7a1 1 0 0 1 1-1Zm-.6 1L8 9l5.6-4.5",
  only: "M2.5 3.5h11L9.5 8.5v4l-3 1.2V8.5Z",
  pin: "M8 14.2S3.5 10 3.5 6.5a4.5 4.5 0 0 1 9 0C12.5 10 8 14.2 8 14.2ZM8 5a1.5 1.5 0 1 0 .01 0Z",
  plus: "M8 3v10M3 8h10",
  search: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9Zm3.3 7.8 3.2 3.2",
  settings: "M2 5h6m3.5 0H14M2 11h2.5M8 11h6M9.75 3.25a1.75 1.75 0 1 0 .01 0ZM6.25 9.25a1.75 1.75 0 1 0 .01 0Z",
  share: "M8 10V2.5M5.3 5 8 2.3 10.7 5M5.5 7h-2v6.5h9V7h-2",
  undo: "M5.5 3 2.5 6l3 3m-3-3H10a3.5 3.5 0 0 1 0 7H7",
  warning: "M8 2.2 14.3 13.3H1.7ZM8 6.5v3m0 1.8v.1",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly id?: string;
  onClick(): void;
}

export function IconButton({ icon, label, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type="button" class="icon-button" title={label} aria-label={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

import type { ComponentChild, JSX } from "preact";
import type { Change } from "../core/engine/index.ts";
import { groupBy } from "../core/grouping.ts";
import { t, translationOf } from "../platform/i18n.ts";
import { UrlText } from "./url-text.tsx";

interface Props {
  /** The text that was cleaned, into which the changes point. */
  readonly original: string;
  readonly changes: readonly Change[];
  /** Shortens each kept or removed piece to this many characters. */
  readonly limit?: number;
}

/** The original URL with each removed part struck out. Each skipped wrapper has a line of its own. */
export function StruckUrl({ original, changes, limit }: Props): JSX.Element {
  const lines: ComponentChild[] = [];
  let pieces: ComponentChild[] = [];
  let text = original;
  let position = 0;
  for (const change of changes) {
    pieces.push(
      <UrlText text={text.slice(position, change.start)} limit={limit} />,
      <del>
        <UrlText text={change.text} limit={limit} />
      </del>,
    );
    position = change.start + change.text.length;
    if (change.kind !== "wrapper") continue;
    lines.push(<p class="url">{pieces}</p>);
    [pieces, text, position] = [[], change.target, 0];
  }
  lines.push(<p class="url">{[...pieces, <UrlText key="rest" text={text.slice(position)} limit={limit} />]}</p>);
  return <>{lines}</>;
}

/** A guess gives its reason. The catalogue's sentences are English, and the user's own and imported rules have none. */
export function RuleSentence({ change }: { readonly change: Change }): JSX.Element {
  if ("name" in change && change.guess) {
    return (
      <p>
        <strong class="url">
          <UrlText text={change.name} limit={60} />
        </strong>
        <span class="muted"> · {t("uiGuess", translationOf(`guess_${change.guess}`) || change.about)}</span>
      </p>
    );
  }
  return (
    <p dir={change.about ? "ltr" : undefined} lang={change.about ? "en" : undefined}>
      <strong>
        <bdi>{change.rule}</bdi>
      </strong>
      <span class="muted"> · {change.about || t("uiOwnRule")}</span>
    </p>
  );
}

/** Each guessed name has a reason of its own. */
const causeOf = (change: Change): string => ("name" in change && change.guess ? `?${change.name}` : change.rule);

/** A struck-out URL, then each rule's sentence once. `actionsFor` adds controls under a rule's sentence. */
export function Changes({
  original,
  changes,
  limit,
  actionsFor,
}: Props & { readonly actionsFor?: (changesOfRule: readonly Change[]) => ComponentChild }): JSX.Element {
  return (
    <div class="changes">
      <StruckUrl original={original} changes={changes} limit={limit} />
      <ul>
        {groupBy(changes, causeOf).map((changesOfRule) => (
          <li key={causeOf(changesOfRule[0])}>
            <RuleSentence change={changesOfRule[0]} />
            {actionsFor?.(changesOfRule)}
          </li>
        ))}
      </ul>
    </div>
  );
}

import type { ComponentChild, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Rule } from "../../core/engine/index.ts";
import type { ReadBackup } from "../../core/lists/index.ts";
import { findSameList, namedList, type Settings, type SettingsEdit, type Switches } from "../../core/settings/index.ts";
import { t } from "../../platform/i18n.ts";
import { FEW, Lines } from "../../ui/cards/lines.tsx";
import { Checkbox } from "../../ui/controls/field.tsx";
import { PagedList } from "../../ui/controls/paged-list.tsx";
import { formatSite } from "../../ui/format.ts";
import { areLocked, isLocked } from "../../ui/settings.ts";
import { subscribeTo } from "../lists/updates.ts";
import { RuleFacts } from "../rules/rule-facts.tsx";
import { SWITCHES } from "../settings/switches.ts";
import { ListReport } from "./list-report.tsx";
import { Preview, type PreviewProps } from "./preview.tsx";

/** One thing that the user can take or leave. */
interface Offer {
  readonly id: string;
  readonly label: string;
  readonly details?: ComponentChild;
  /** It could do harm or make requests, so the user has to tick it. */
  readonly isUnticked?: boolean;
  readonly edits?: readonly SettingsEdit[];
  readonly subscription?: ReadBackup["subscriptions"][number];
}

const addingOwnRule = (rule: Rule): SettingsEdit => ({ type: "ownRule", rule, present: true });

function switchOffers({ switches }: ReadBackup, settings: Settings): Offer[] {
  return (Object.entries(switches) as [keyof Switches, boolean][])
    .filter(([name, on]) => settings.switches[name] !== on)
    .map(([name, on]) => ({
      id: name,
      label: t(on ? "optTurnOn" : "optTurnOff", t(SWITCHES[name].label)),
      details: <p class="muted">{t(SWITCHES[name].about)}</p>,
      edits: [{ type: "switch", name, on }],
    }));
}

function exemptionsOffer({ from, exemptions: { sites, pages } }: ReadBackup): Offer | null {
  if (sites.length + pages.length === 0) return null;
  // People let Amazon or LinkedIn show ads, and still want their links cleaned.
  const isAdBlocker = from !== "ClearURLs";
  return {
    id: "exemptions",
    label: t("optTakeExemptions"),
    isUnticked: isAdBlocker,
    details: (
      <>
        {isAdBlocker && <p class="muted">{t("optTrustedSitesHint")}</p>}
        <Lines
          isOpen={sites.length + pages.length <= FEW}
          title={t("optExempted")}
          lines={[...sites.map(formatSite), ...pages.map(({ name }) => name)]}
        />
      </>
    ),
    edits: [
      ...sites.map((value) => ({ type: "member", of: "pausedSites", value, present: true }) as const),
      ...pages.map(addingOwnRule),
    ],
  };
}

function rulesOffer({ from, list }: ReadBackup, { lists }: Settings): Offer | null {
  if (!list || list.refusal) return null;
  const replaced = findSameList(lists, from, list.rules);
  const name = replaced?.name ?? from;
  const isStock = from === "ClearURLs";
  return {
    id: "rules",
    label: t(replaced ? "optTakeRulesAgain" : "optTakeRules", name),
    isUnticked: isStock,
    details: (
      <>
        {isStock && <p class="muted">{t("optStockRulesHint")}</p>}
        {replaced?.subscription && <p class="muted">{t("optStaysSubscribed")}</p>}
        <ListReport list={list} />
      </>
    ),
    edits: [{ type: "addList", list: namedList(name, list.rules) }],
  };
}

function offersIn(backup: ReadBackup, settings: Settings): Offer[] {
  const offers: (Offer | false | null)[] = [
    ...switchOffers(backup, settings),
    rulesOffer(backup, settings),
    backup.keeps.length > 0 && {
      id: "keeps",
      label: t("optTakeKeeps"),
      details: <PagedList items={backup.keeps}>{(rule) => <RuleFacts rule={rule} />}</PagedList>,
      edits: backup.keeps.map(addingOwnRule),
    },
    exemptionsOffer(backup),
    ...backup.subscriptions.map(
      (subscription) =>
        !settings.lists.some((other) => other.subscription?.url === subscription.url) && {
          id: subscription.url,
          label: t(
            "optTakeSubscription",
            subscription.name ?? subscription.url,
            URL.parse(subscription.url)?.host ?? "",
          ),
          subscription,
          isUnticked: true,
        },
    ),
  ];
  const isOpen = ({ edits = [], subscription }: Offer): boolean =>
    !(areLocked(edits) || (subscription && isLocked("lists")));
  return offers.filter((offer) => !!offer).filter(isOpen);
}

export function BackupPreview({
  backup,
  settings,
  status,
  close,
}: PreviewProps & { readonly backup: ReadBackup }): JSX.Element {
  // Fixed at first sight, so that the offers do not vanish one by one as they are applied.
  const [offers] = useState(() => offersIn(backup, settings));
  const [chosen, setChosen] = useState(offers.filter(({ isUnticked }) => !isUnticked));
  async function take(): Promise<boolean> {
    if (!(await status.save(chosen.flatMap(({ edits = [] }) => edits)))) return false;
    const failures: string[] = [];
    for (const { url, name } of chosen.flatMap(({ subscription }) => subscription ?? [])) {
      const failure = await subscribeTo(url);
      if (failure) failures.push(t("optTakenWithout", name ?? url, failure));
    }
    if (failures.length > 0) status.fail(failures.join(" "));
    else status.tell(t("optTakenOver"));
    return true;
  }
  return (
    <Preview
      title={t(offers.length > 0 ? "optBackupFound" : "optBackupEmpty", backup.from)}
      answers={chosen.length > 0 ? [[t("optTakeOver"), take]] : []}
      close={close}
    >
      {offers.map((offer) => (
        <div key={offer.id} class="offer">
          <Checkbox
            name={`take-${offer.id}`}
            label={offer.label}
            checked={chosen.includes(offer)}
            onChange={(checked) =>
              setChosen(offers.filter((each) => (each === offer ? checked : chosen.includes(each))))
            }
          />
          {offer.details && <div class="offer-details">{offer.details}</div>}
        </div>
      ))}
      {backup.list?.refusal && backup.keeps.length === 0 && <ListReport list={backup.list} />}
      <Lines title={t("optUnusableExemptions")} lines={backup.exemptions.unusable} />
    </Preview>
  );
}

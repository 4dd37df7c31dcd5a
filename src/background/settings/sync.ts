import { receive, send } from "../../core/settings/index.ts";
import { browser } from "../../platform/browser.ts";
import { createSerial } from "../../platform/serial.ts";
import { syncLedger, syncStatus } from "../../platform/stored-settings.ts";
import { currentCleaner, editOwnSettings, onSettingsApplied } from "./store.ts";

/** Chromium takes 120 writes a minute. */
const RETRY_MS = 60_000;

const serial = createSerial();
let retry: ReturnType<typeof setTimeout> | undefined;

/** The ledger is stored after the settings. If it came first, a stop in between would look like a deletion. */
async function exchange(): Promise<void> {
  const [store, status] = await Promise.all([browser.storage.sync.get(null), syncStatus.read()]);
  const ledger = await syncLedger.read();
  const received = await editOwnSettings(({ own, settings }) =>
    // A reset empties the settings and turns the sync off in one step, and must not empty the other machines.
    settings.switches.sync
      ? receive({ settings: own, ledger }, store, Math.floor(Date.now() / 1000), !status?.hasStarted)
      : null,
  );
  if (!received) return;
  await syncLedger.write(received.ledger);
  const { writes, unsynced } = send(received.ledger, store);
  await syncStatus.write({ ...status, hasStarted: true, unsynced });
  if (Object.keys(writes).length > 0) await browser.storage.sync.set(writes);
  await syncStatus.write({ hasStarted: true, unsynced });
}

function sync(): Promise<void> {
  return serial(async () => {
    clearTimeout(retry);
    if (!(await currentCleaner()).settings.switches.sync) return syncStatus.write(null);
    await exchange().catch(async (error: Error) => {
      retry = setTimeout(sync, RETRY_MS);
      await syncStatus.write({ hasStarted: false, unsynced: [], ...(await syncStatus.read()), error: error.message });
    });
  });
}

export function keepSettingsInSync(): void {
  // The ordinary background hears of a private window's edits, and sends them.
  if (browser.extension.inIncognitoContext) return;
  onSettingsApplied(sync);
  browser.storage.sync.onChanged.addListener(sync);
  void sync();
}

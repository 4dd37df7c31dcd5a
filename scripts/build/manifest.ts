import root from "../../manifest.json" with { type: "json" };
import project from "../../package.json" with { type: "json" };

export type Target = "chromium" | "firefox";

/** The root manifest holds both browsers' keys and permissions, and each browser warns of the other's. */
const FOREIGN: Record<Target, { keys: string[]; permissions: string[] }> = {
  chromium: { keys: ["browser_specific_settings"], permissions: ["webRequestBlocking"] },
  firefox: {
    keys: ["incognito", "minimum_chrome_version", "sandbox", "storage", "web_accessible_resources"],
    permissions: ["declarativeNetRequestWithHostAccess", "offscreen"],
  },
};

export function manifestFor(target: Target): object {
  const { keys, permissions } = FOREIGN[target];
  return {
    ...Object.fromEntries(Object.entries(structuredClone(root)).filter(([key]) => !keys.includes(key))),
    version: project.version,
    permissions: root.permissions.filter((name) => !permissions.includes(name)),
    ...(target === "firefox" && {
      background: { scripts: [root.background.service_worker], type: "module" },
      content_security_policy: { extension_pages: root.content_security_policy.extension_pages },
    }),
  };
}

import root from "../../manifest.json" with { type: "json" };
import project from "../../package.json" with { type: "json" };

export type Target = "chromium" | "firefox";

/** The root manifest holds both browsers' keys and permissions, and each browser warns of the other's. */
const FOREIGN: Record<Target, string[]> = {
  chromium: ["browser_specific_settings", "webRequestBlocking"],
  firefox: [
    "incognito",
    "minimum_chrome_version",
    "sandbox",
    "web_accessible_resources",
    "declarativeNetRequestWithHostAccess",
    "offscreen",
  ],
};

export function manifestFor(target: Target): object {
  const isOwn = (name: string): boolean => !FOREIGN[target].includes(name);
  return {
    ...Object.fromEntries(Object.entries(structuredClone(root)).filter(([key]) => isOwn(key))),
    version: project.version,
    permissions: root.permissions.filter(isOwn),
    ...(target === "firefox" && {
      background: { scripts: [root.background.service_worker], type: "module" },
      content_security_policy: { extension_pages: root.content_security_policy.extension_pages },
    }),
  };
}

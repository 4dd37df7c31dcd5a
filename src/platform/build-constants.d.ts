/** Set by the build, so that each build drops the other browser's code. */
declare const IS_FIREFOX: boolean;
/** True on the web page, which has none of an extension's APIs. */
declare const IS_WEB: boolean;

/** The address of `ui/bulk/worker.ts` in the build. */
declare module "virtual:bulk-worker" {
  const address: string;
  export default address;
}

export async function benchBrowsers() {}

const HOME = "/hosts";

/** Where to go after signing in. A link from elsewhere must not send anyone on to another site. */
export function nextPage(requested: string | null): string {
  const origin = "https://console.invalid";
  const url = URL.parse(requested ?? HOME, origin);
  return url?.origin === origin && !url.pathname.startsWith("//") ? url.pathname + url.search : HOME;
}

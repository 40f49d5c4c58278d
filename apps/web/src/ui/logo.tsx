import Image from "next/image";
import type { ReactNode } from "react";

const SVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="#4f55d6"/><path d="M16 6.5 24.5 11.25v9.5L16 25.5 7.5 20.75v-9.5ZM7.5 11.25 16 16l8.5-4.75M16 16v9.5" fill="none" stroke="#fff" stroke-width="2" stroke-linejoin="round"/></svg>`;

/** Inline, because a browser asks for a page's icon again at each change of address. */
export const LOGO_URL = `data:image/svg+xml,${encodeURIComponent(SVG)}`;

export function Logo({ size = 22 }: { size?: number }): ReactNode {
  return <Image src={LOGO_URL} alt="" width={size} height={size} />;
}

import "@fontsource-variable/figtree/wght.css";
import "@fontsource/young-serif/400.css";
import "../src/ui/tokens.css";
import "../src/ui/base.css";
import type { Metadata, Viewport } from "next";
import type { ReactNode } from "react";
import { APPLY_SAVED_THEME, THEME_COLORS } from "../src/ui/theme";
import { Toaster } from "../src/ui/toast";

export const metadata: Metadata = {
  title: { default: "Rollward", template: "%s · Rollward" },
  description: "Fifth-edition skill challenges that the whole table plays, from their phones.",
  manifest: "/manifest.webmanifest",
  icons: { icon: "/icon.svg", apple: "/icon-192.png" },
  appleWebApp: { title: "Rollward", statusBarStyle: "black" },
};

export const viewport: Viewport = {
  viewportFit: "cover",
  interactiveWidget: "resizes-content",
  themeColor: [
    { media: "(prefers-color-scheme: dark)", color: THEME_COLORS.dark },
    { media: "(prefers-color-scheme: light)", color: THEME_COLORS.light },
  ],
};

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en" suppressHydrationWarning>
      <head>
        <script>{APPLY_SAVED_THEME}</script>
      </head>
      <body>
        {children}
        <Toaster />
      </body>
    </html>
  );
}

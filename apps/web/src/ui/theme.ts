export const THEME_KEY = "rollward:theme";

export const THEME_COLORS = { dark: "#14101f", light: "#f5ecda" } as const;

/** Runs before the first paint, so a chosen theme never flashes the other one. */
export const APPLY_SAVED_THEME = `try{document.documentElement.dataset.theme=localStorage.getItem("${THEME_KEY}")??""}catch{}`;

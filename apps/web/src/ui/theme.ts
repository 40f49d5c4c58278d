import { createTheme, type CSSVariablesResolver, defaultVariantColorsResolver } from "@mantine/core";

const explainedBelow = { inputWrapperOrder: ["label", "input", "error", "description"] };

export const theme = createTheme({
  fontFamily: '"Inter Variable", system-ui, sans-serif',
  fontFamilyMonospace: '"JetBrains Mono Variable", ui-monospace, monospace',
  fontSizes: { xs: "0.75rem", sm: "0.8125rem", md: "0.875rem", lg: "1rem", xl: "1.125rem" },
  headings: {
    fontWeight: "600",
    sizes: { h1: { fontSize: "1.125rem" }, h2: { fontSize: "0.875rem" }, h3: { fontSize: "0.8125rem" } },
  },
  defaultRadius: 6,
  cursorType: "pointer",
  respectReducedMotion: true,
  primaryColor: "brand",
  primaryShade: 6,
  colors: {
    // oxfmt-ignore
    brand: ["#f0f1fe", "#e0e2fc", "#c4c7f8", "#aeb2f6", "#9499f2", "#6d73e4", "#4f55d6", "#4348bd", "#393d9e", "#30337d"],
    // oxfmt-ignore
    gray: ["#fafafa", "#f4f4f5", "#ebebed", "#e4e4e7", "#d4d4d8", "#a1a1aa", "#66666f", "#52525b", "#3f3f46", "#18181b"],
    // oxfmt-ignore
    dark: ["#e6e6e9", "#c4c4ca", "#9d9da6", "#85858f", "#2c2c32", "#232328", "#19191d", "#111114", "#0c0c0e", "#08080a"],
  },
  variantColorResolver: (input) => {
    const colors = defaultVariantColorsResolver(input);
    // Mantine's red is too light to carry white text.
    return input.color === "red" && input.variant === "filled"
      ? { ...colors, background: "#c4262e", hover: "#a81f26" }
      : colors;
  },
  components: {
    ActionIcon: { defaultProps: { variant: "subtle", color: "gray" } },
    Anchor: { defaultProps: { inherit: true } },
    Button: { defaultProps: { size: "xs", fz: "sm", fw: 500 } },
    Checkbox: { defaultProps: { size: "xs" }, styles: { label: { fontSize: "var(--mantine-font-size-sm)" } } },
    CloseButton: { defaultProps: { "aria-label": "Close" } },
    Input: { styles: { input: { "--input-height-sm": "2rem" } } },
    InputWrapper: { defaultProps: explainedBelow, styles: { label: { marginBottom: 4, fontWeight: 500 } } },
    Menu: { defaultProps: { position: "bottom-end", shadow: "md", withInitialFocusPlaceholder: false } },
    // The offset leaves room above a dialog for a notification.
    Modal: {
      defaultProps: { yOffset: 72, transitionProps: { duration: 100 } },
      styles: { title: { fontWeight: 600 } },
    },
    Select: { defaultProps: { checkIconPosition: "right", allowDeselect: false } },
    Text: { defaultProps: { size: "sm" } },
    Tooltip: { defaultProps: { openDelay: 300, fz: "xs", events: { hover: true, focus: true, touch: false } } },
  },
});

const readableText = {
  "--mantine-color-error": "var(--tone-bad)",
  "--mantine-color-red-text": "var(--tone-bad)",
  "--mantine-color-placeholder": "var(--faint)",
};

export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: { ...readableText, "--mantine-color-text": "#18181b" },
  dark: readableText,
});

// Django's translation catalogue, served as /words.js.
declare function gettext(text: string): string;
declare function pgettext(context: string, text: string): string;
declare function ngettext(one: string, many: string, count: number): string;
declare function interpolate(text: string, blanks: Record<string, unknown>, named: true): string;

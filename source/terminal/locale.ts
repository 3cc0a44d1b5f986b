// A locale that names no character set has the one it was first given. In glibc that is UTF-8 for
// all but the oldest, so these lists do not grow.

const oldLanguages: string = `
	aa af an ar ast be bg br bs ca cs cy da de el en es et eu fi fo fr ga gd gl gv he hr hsb hu
	id is it ka kk kl ku kw lg lt lv mg mi mk ms mt nb nl nn oc om pl pt ro ru sk sl so sq st sv
	tg th tl tr uk uz wa xh yi zh zu`;

const newInOldLanguages: RegExp =
	/^(?:ar_(?:IN|SS)|en_(?:AG|IL|IN|NG|ZM)|es_CU|nl_AW|sq_MK)$|_E[RT]$|@(?!euro)/;

export function isUtf8Locale(locale: string): boolean {
	if (/utf-?8/i.test(locale)) return true;
	const language = /^([a-z]{2,3})(?:_[A-Z]{2})?(?:@\w+)?$/.exec(locale)?.[1];
	if (!language) return false;
	return !oldLanguages.split(/\s+/).includes(language) || newInOldLanguages.test(locale);
}

/** French in France, or any language in Belgium. Canada, Switzerland and Luxembourg have other keys. */
export function isAzertyLocale(locale: string): boolean {
	return /^(?:fr(?!_(?:CA|CH|LU))(?:[_.@]|$)|[a-z]+_(?:BE|FR)\b)/.test(locale);
}

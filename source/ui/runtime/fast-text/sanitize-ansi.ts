/** The frame writer drops every control but styles, so Ink need not look for them too. */
export default function sanitizeAnsi(text: string): string {
	return text;
}

import {type ReactElement, useState} from 'react';
import {Page, pageRoom} from '../../kit/page.js';
import {Prose} from '../../kit/prose.js';
import {useTextField} from '../../kit/use-text-field.js';
import {useView} from '../../runtime/view.js';
import {bind} from '../../shell/bindings.js';
import type {ScreenProps} from '../../shell/routes.js';
import {useKeys} from '../../shell/use-keys.js';

type Props = ScreenProps['typed-answer'];

const longestCode: number = 12;

/** Of a whole `ssh … join CODE` or `link CODE` pasted in, only the code is kept. No code has an I. */
export function codeIn(text: string): string {
	const letters = text.replace(/[^a-z\d]/gi, '').toUpperCase();
	return letters.replace(/.*(?:JOIN|LINK)/, '').slice(-longestCode);
}

/** A page that asks one question, with a place to type the answer. */
export function TypedAnswerScreen({
	title,
	question,
	verb,
	tidy,
	onSend,
	onBack,
	...props
}: Props): ReactElement {
	const {size, theme} = useView();
	const [text, setText] = useState('');
	const [refusal, setRefusal] = useState<string>();
	const fieldKeys = useTextField({text, onChange: typed => setText(tidy(typed))});

	function send(): void {
		setText('');
		if (text.trim() !== '') setRefusal(onSend(text));
	}

	const sendKey = bind([{keys: ['enter'], help: verb, label: verb, run: send}], undefined);
	const problem = refusal ?? props.problem;
	return (
		<Page title={title} keys={useKeys([...fieldKeys, ...sendKey], {onBack})}>
			<Prose
				{...pageRoom(size)}
				passages={[
					{text: question, isOptional: true},
					{text: `${theme.glyphs.pointer} ${text}_`, bold: true},
					problem !== undefined && {text: problem},
				]}
			/>
		</Page>
	);
}

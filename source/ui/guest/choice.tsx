import type {ReactElement} from 'react';
import {leavingKeys, menuKeys} from '../game/status.js';
import {Menu, type MenuItem} from '../kit/menu.js';
import {Page} from '../kit/page.js';
import {useView} from '../runtime/view.js';
import {useKeys} from '../use-keys.js';
import {type Paragraph, Prose} from './prose.js';

type Props = {
	readonly title: string;
	readonly paragraphs: readonly Paragraph[];
	readonly items: readonly MenuItem[];
	readonly onBack?: () => void;
	readonly onQuit: () => void;
};

/** A page that asks one question, with a menu of answers. */
export function Choice({title, paragraphs, items, onBack, onQuit}: Props): ReactElement {
	const {theme} = useView();
	useKeys(key => {
		if (key === 'escape') onBack?.();
		else if (key === 'q') onQuit();
	});
	const keys = [...menuKeys(theme), ...leavingKeys.slice(onBack ? 0 : 1)];
	return (
		<Page title={title} keys={keys}>
			<Prose paragraphs={paragraphs} spare={items.length} />
			<Menu items={items} />
		</Page>
	);
}

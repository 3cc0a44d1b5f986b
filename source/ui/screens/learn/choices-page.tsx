import {type ReactElement, useLayoutEffect} from 'react';
import {Menu} from '../../kit/menu/menu.js';
import {type MenuItem, useMenu} from '../../kit/menu/use-menu.js';
import {Page, pageRoom} from '../../kit/page.js';
import {type Inbox, useNews} from '../../kit/use-news.js';
import {useView} from '../../runtime/view.js';
import {useKeys} from '../../shell/use-keys.js';

/** The note shows while the pointer is on it. */
export type Choice = MenuItem & {readonly note?: string | undefined};

type Props = {
	readonly title: string;
	readonly choices: readonly Choice[];
	/** Where the pointer goes, at first and whenever this changes. */
	readonly suggested?: number;
	readonly inbox: Inbox;
	readonly onBack?: () => void;
};

export function ChoicesPage({title, choices, suggested = 0, inbox, onBack}: Props): ReactElement {
	const {warning} = useNews(inbox);
	const menu = useMenu(choices);
	// biome-ignore lint/correctness/useExhaustiveDependencies: the player may move the pointer away.
	useLayoutEffect(() => menu.point(suggested), [suggested]);
	return (
		<Page
			title={title}
			note={warning ?? choices[menu.index]?.note}
			keys={useKeys(menu.keys, {onBack})}
		>
			<Menu menu={menu} {...pageRoom(useView().size)} />
		</Page>
	);
}

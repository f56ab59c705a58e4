import { render } from 'preact';
import { App } from './app/app.tsx';
import { keepPage } from './offline/keep-page.ts';
import './styles/index.css';

render(<App />, document.body);
// After the first view, which it would slow down.
setTimeout(() => void keepPage(), 1000);

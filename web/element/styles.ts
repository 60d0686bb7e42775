// Every style sheet. Side by side in the bundle, they gzip 1 KB smaller.
import figure from './figure/figure.css?inline';
import puzzle from './puzzle/view/index.css?inline';
import search from './search/search.css?inline';
import widget from './shared/widget.css?inline';

export const STYLES = { figure, widget, puzzle, search };

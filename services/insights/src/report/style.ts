// The audiences have the colors that the map page gives them.
export const STYLE = `
* { box-sizing: border-box; print-color-adjust: exact; }
body { max-width: 920px; margin: 40px auto; padding: 0 20px; background: #fff; color: #1e2925;
  font: 15px/1.5 system-ui, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 30px; line-height: 1.2; letter-spacing: -0.02em; }
h2 { margin: 40px 0 12px; padding-top: 16px; border-top: 1px solid #e2e0d6; font-size: 20px; break-after: avoid; }
header p { margin: 4px 0 0; }
header p, small, dt, footer p, .remark, thead { color: #616b66; }
small { font-size: 12px; font-weight: 400; }
footer p, .remark, .legend { margin: 8px 0; font-size: 13px; }
a { color: inherit; }
figure { margin: 0; }
figure, tr, .map, .bars, footer { break-inside: avoid; }
.locals { --color: #25669f; }
.tourists { --color: #c27a10; }
.everyone { --color: #78807a; }
.site-0 { --color: #2f6d5c; }
.site-1 { --color: #94588f; }

.totals { display: flex; flex-wrap: wrap; gap: 12px 40px; margin: 24px 0; }
dt { font-size: 13px; }
dd { margin: 0; color: var(--color); font-size: 28px; font-weight: 650; line-height: 1.2; }
.findings { padding-left: 20px; font-size: 16px; }
.findings li { margin: 3px 0; }
.notice { margin: 6px 0; padding: 8px 12px; border-radius: 4px; background: #f4f3ed; font-size: 14px; }
.legend { display: flex; flex-wrap: wrap; gap: 2px 20px; break-after: avoid; }
.dot, .badge { display: inline-block; border: 2px solid var(--color); border-radius: 50%; background: var(--color); }
.dot { width: 11px; height: 11px; }
.badge { width: 21px; margin-right: 4px; color: #fff; font-size: 11px; line-height: 17px; text-align: center; white-space: nowrap; }
.dot.unsure, .badge.unsure { background: #fff; color: var(--color); }

table { width: 100%; border-collapse: collapse; font-size: 14px; }
th, td { padding: 4px 12px 4px 0; text-align: left; }
thead th { font-size: 13px; font-weight: 500; white-space: nowrap; }
caption, figcaption { margin-bottom: 6px; font-size: 14px; font-weight: 600; text-align: left; }
.sights, .sites { margin: 20px 0 8px; }
.sights td, .sites tr { border-top: 1px solid #eeede6; }
.sights tbody th { padding-top: 12px; }
.sites { table-layout: fixed; }
.sites td, .sites th { vertical-align: top; }
.sites thead td { width: 22%; }
.sites thead th { color: #1e2925; font-size: 15px; font-weight: 600; white-space: normal; }
.sites th[scope=row], .bars th { font-weight: 400; }
.number { text-align: right; white-space: nowrap; }
.axis { width: 28%; padding: 4px 0 4px 16px; text-align-last: justify; white-space: normal; }
.sights td:first-child { min-width: 9em; }
.interval { padding: 0 6px 0 22px; }
.interval div { position: relative; height: 30px; }
.interval i { position: absolute; top: 50%; }
.interval .usual { top: 0; height: 100%; border-left: 1px dashed #616b66; }
.interval .span { height: 2px; margin-top: -1px; background: var(--color); }
.interval .dot { margin: -5.5px; }

.pair { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr)); gap: 24px 40px;
  align-items: start; margin: 16px 0; }
.pair:empty { display: none; }
.columns { display: flex; align-items: end; gap: 3px; height: 138px; font-size: 11px; text-align: center; white-space: nowrap; }
.columns div { display: flex; flex: 1; flex-direction: column; min-width: 0; max-width: 56px; }
.columns i, .bars i { background: var(--color); }
.columns small { border-top: 1px solid #c9c7bc; font-size: 11px; }
.bars th { width: 48%; }
.bars div { display: flex; align-items: center; gap: 5px; font-size: 11px; line-height: 12px; white-space: nowrap; }
.bars i { flex: none; height: 9px; }

.map { display: block; width: 100%; margin: 8px 0; border-radius: 4px; background: #f6f4ef; font-size: 12px; }
.base path { fill: none; stroke-linecap: round; stroke-linejoin: round; }
.base .density { fill: #f0eee5; }
.base .level-1 { fill: #e1e1cf; }
.base .level-0 { fill: #c9cdb2; }
.base .green { fill: #dde7cf; }
.base .water { fill: #bfd9e1; }
.base .stream { stroke: #bfd9e1; stroke-width: 6; }
.base .paved { fill: #faf8f2; }
.base .building { fill: #e4e0d5; }
.base .notable { fill: #d5c8b0; }
.base .path, .base .street, .base .main { stroke: #fff; stroke-width: 3; }
.base .street { stroke-width: 7; }
.base .main { stroke-width: 12; }
.sight { fill: var(--color); fill-opacity: 0.25; stroke: var(--color); stroke-opacity: 0.6; stroke-width: 0.7; }
.leader, .frame { fill: none; stroke: #1e2925; }
.map text { dominant-baseline: central; }
.marker circle { fill: var(--color); stroke: var(--color); stroke-width: 2; }
.marker text { fill: #fff; font-size: 11px; font-weight: 700; text-anchor: middle; }
.marker.unsure circle { fill: #fff; }
.marker.unsure text { fill: var(--color); }
.name, .note { fill: #1e2925; stroke: #fffefb; stroke-width: 3; stroke-linejoin: round; paint-order: stroke; }
.name { font-weight: 600; }
.note { font-size: 11px; }
@media (max-width: 560px) { .axis, .interval { display: none; } }
@media print { body { margin: 0 auto; } }`;

// Uses the review page in `page` as a person would, in a frame as wide as a phone, and writes a
// line for each thing that it sees.
const frame = document.querySelector('iframe');
window.addEventListener('error', event => document.body.replaceChildren(event.message));
frame.addEventListener('load', () => {
  const inner = frame.contentDocument;
  const one = selector => inner.querySelector(selector);
  const count = selector => inner.querySelectorAll(selector).length;
  const lines = [];
  const see = what => lines.push(`${what}: ${count('#board .X')}-${count('#board .O')}`);
  const press = key => inner.dispatchEvent(new KeyboardEvent('keydown', {key}));
  const clickAt = (selector, clientX) => one(selector).dispatchEvent(new MouseEvent('click', {clientX}));

  see('start');
  const cursorAtStart = one('#graph .cursor').x1.baseVal.value;
  press('ArrowRight');
  see('right');
  lines.push(`cursor moved: ${one('#graph .cursor').x1.baseVal.value > cursorAtStart}`);
  one('#next').click();
  see('next');
  press('ArrowLeft');
  see('left');
  clickAt('#board', one('#board').getBoundingClientRect().right - 10);
  see('board');
  press('End');
  see('end');
  lines.push(`better move at the end: ${count('#board .better')}`);
  one('#moves').rows[7].click();
  lines.push(`better move at the blunder: ${count('#board .better')}`);
  const graph = one('#graph .X').points;
  lines.push(`graph points: ${graph.length - 2}`);
  clickAt('#graph', one('#graph').getBoundingClientRect().left + graph[4].x);
  see('graph');
  lines.push(`current row: ${one('[aria-current]').cells[0].textContent}`);
  lines.push(`title is text: ${one('h1').textContent === '<script> – </script><img src=x><!--'}`);
  lines.push(`scripts and images: ${count('script')} ${count('img')}`);
  lines.push(`fits the phone: ${inner.documentElement.scrollWidth <= frame.clientWidth}`);
  one('#games').selectedIndex = 1;
  one('#games').dispatchEvent(new Event('change'));
  lines.push(`rows of the second game: ${count('#moves tr')}`);
  document.body.replaceChildren(lines.join('\n'));
});
frame.srcdoc = page;

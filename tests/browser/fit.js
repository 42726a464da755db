// What is wrong with a table on this screen: a needed part out of view, or a target too small.
(table) => {
  const TARGET = 44;
  const CARD_STRIP = 24;
  const LINES_OF_A_LONG_REPLY = 3;
  const PADDING = 8;
  const faults = [];
  const all = (selector) =>
    [...table.querySelectorAll(selector)].filter((part) => part.getClientRects().length);
  const blame = (part, fault) =>
    faults.push(`${part.className} ${part.dataset.card ?? part.textContent.slice(0, 20)}: ${fault}`);
  const shows = (part, x, y) => part.contains(document.elementFromPoint(x, y));
  const whole = (part, { left, top, right, bottom } = part.getBoundingClientRect()) => {
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const edges = [[left + 3, y], [right - 3, y], [x, top + 3], [x, bottom - 3]];
    return edges.every((point) => shows(part, ...point));
  };

  const over = table.querySelector("dialog[open], .vint-question");
  for (const button of all("button:not([data-card]), a[href], label")) {
    const { width, height } = button.getBoundingClientRect();
    if (Math.min(width, height) < TARGET - 0.5) blame(button, `${width} by ${height}`);
    if (button.scrollWidth > button.clientWidth + 12) blame(button, "its words spill");
  }
  const needed = over
    ? ".vint-question button, dialog .vint-heading button"
    : `.vint-title, .vint-facts dd, .vint-count, .vint-prompt, .vint-passes, .vint-bid, [data-option],
       :is(.vint-heading, .vint-controls, .vint-bids) button, button.vint-plate`;
  for (const part of all(needed)) if (!whole(part)) blame(part, "out of view");
  if (over) return faults;

  for (const card of all("[data-card]")) {
    const face = card.firstChild.getBoundingClientRect();
    const written = card.closest('[data-rows="suits"]');
    const index = written ? [0.5, 0.25] : [0.15, 0.34];
    if (!shows(card, face.left + face.width * index[0], face.top + face.height * index[1])) {
      blame(card, "its rank and suit are hidden");
    }
    const { width, height } = card.getBoundingClientRect();
    if (card.matches("[data-pick]") && (width < CARD_STRIP || height < TARGET - 0.5)) {
      blame(card, `${width} by ${height}`);
    }
  }
  for (const caption of all(".vint-caption")) {
    const { left, top, right, bottom } = caption.getBoundingClientRect();
    const under = (card) => card.left < right - 4 && left + 4 < card.right && card.top < bottom && top < card.bottom;
    if (all(".vint-played").some((card) => under(card.getBoundingClientRect()))) blame(caption, "on a card");
  }
  for (const name of all(".vint-callers b")) {
    const text = new Range();
    text.selectNodeContents(name);
    const cut = text.getBoundingClientRect().width > name.getBoundingClientRect().width;
    if (cut && name.textContent === "Partner") blame(name, "cut short");
  }
  for (const hand of all(".vint-hand")) {
    const suits = [...hand.children].flatMap((row) => [
      ...new Set([...row.querySelectorAll("[data-card]")].map(({ dataset }) => dataset.card[0])),
    ]);
    if (new Set(suits).size < suits.length) blame(hand, "a suit is parted");
  }
  for (const reply of all(".vint-message")) {
    const { left, top, right, bottom } = reply.getBoundingClientRect();
    const most = top + LINES_OF_A_LONG_REPLY * Number.parseFloat(getComputedStyle(reply).lineHeight);
    if (!whole(reply, { left, top, right, bottom: Math.min(bottom, most) })) blame(reply, "out of view");
  }
  // An exercise's words hold its facts. Once there is a reply, that has the first call on the room.
  if (table.dataset.ask && table.dataset.form !== "full" && !all(".vint-message").length) {
    for (const words of all(".vint-details")) {
      const hidden = words.scrollHeight - words.clientHeight;
      if (hidden > PADDING) blame(words, `${hidden} px are out of view`);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return faults;
};

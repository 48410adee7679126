#import "/print/common.typ": *
#import "/gamekit/hexes/map.typ": *
#show: kit

#let rules = contents.rules
#let capital(words) = upper(words.first()) + words.slice(1)
#let named(key) = ("bay": "Bomb bay", "none": "–", "wing-root": "Wing root").at(key, default: capital(key))
#let chart(columns, ..cells) = table(
  columns: columns,
  align: center + horizon,
  inset: (x: 4pt, y: 5.5pt),
  stroke: (x, y) => (bottom: if y == 0 { 0.8pt + ink } else { 0.3pt + faint }),
  ..cells,
)

#leaf("Where a hit lands", note: [B1. Roll 2d6 in the column of the section that is hit. Most of the sheet's table is lost, so the last column says whose each row is.])
#chart(
  (34pt, ..(1fr,) * contents.sections.len(), 92pt),
  ..("2d6", ..contents.sections.map(named), "Whose").map(strong),
  ..rules.table.pairs().map(((total, results)) => {
    // The rulebook relabels a row that the user has changed.
    let label = data.clauses.find(each => each.at("name", default: none) == "row " + total).label
    let whose = (printed: "The author's", reading: "Our reading", house: "House rule").at(label)
    let look = (printed: (weight: "bold"), reading: (fill: navy), house: (fill: oxblood, style: "italic")).at(label)
    (total, ..results.map(named), align(left)[#tag(label) #whose]).map(cell => table.cell(
      fill: if label == "printed" { tint },
      text(..look, cell),
    ))
  }).flatten(),
)

== The section for each hit, by d6 (B23) #tag("house")
#chart(
  (60pt, ..(1fr,) * 6),
  ..("From", ..range(1, 7).map(str)).map(strong),
  ..rules.sections.pairs().map(((from, places)) => (strong(named(from)), ..places.map(named))).flatten(),
)

== The fighter's approach, by d6 (B22) #tag("house")
#chart((60pt, ..(1fr,) * 6), ..("d6", ..range(1, 7).map(str)).map(strong), [*From*], ..rules.fighter.approach.map(named))
#text(size: 9pt)[
  *Hold steady:* each gun drives it off on #rules.fighter.driven_off+, or it does #(rules.fighter.hit_dice)d#rules.fighter.hit_die hits.
  #if rules.corkscrew.allowed [*Corkscrew:* no guns; fuel #rules.corkscrew.fuel, hits #rules.corkscrew.hits.]
]

== The targets (B20) #tag("house")
#let rolled(dice, more) = if dice == 0 { str(more) } else [#(dice)d6 + #more]
#chart(
  (110pt, ..(1fr,) * 4),
  ..("Target", "Row", "Column", "Worth", "As rolled").map(strong),
  ..rules.targets.values().map(site => (
    strong(site.name), str(site.row), rolled(site.column_dice, site.column), rolled(site.worth_dice, site.worth), [],
  )).flatten(),
)

== By level (B21, B25) #tag("house")
#chart(
  (110pt, ..(1fr,) * contents.levels.len()),
  ..("Level", ..contents.levels.map(str)).map(strong),
  [*Flak dice*], ..rules.flak.dice.map(str),
  [*Bombs hit on*], ..rules.raid.bombs.map(least => str(least) + "+"),
)

#leaf("Damage sheet", note: [Cross off a box for each hit: the last finishes the part. The rule beside it says what follows. Use pencil for fires.])
#let row(name, marks, rule) = (name, marks, text(size: 8pt, fill: faint, rule))
#let ticks(count) = boxes(count, size: 12pt)
#let blank = box(width: 42pt, height: 10pt, stroke: (bottom: 0.5pt))
#let part-rows(wanted) = contents.parts.filter(part => wanted(part.key)).map(part => row(part.name, ticks(part.most), part.rule))
#let panel(title, rows) = block(width: 100%, stroke: 0.5pt + ink, inset: 8pt, {
  heading(level: 2, title)
  grid(columns: (auto, 1fr, auto), column-gutter: 8pt, rows: 16.5pt, align: horizon, ..rows.flatten())
})
#let on-wing(key) = contents.sides.any(side => key.starts-with(side))
#block[#tag("house") #handling-line(rules.aircraft)]
#block[#tag("house") Fuel, in moves #h(4pt) #track(rules.aircraft.fuel, size: 15pt)]
#grid(
  columns: (1fr, 1fr),
  gutter: 8pt,
  panel("Crew and cabin", (
    contents.posts.map(post => row(capital(post), track(rules.crew.hits, size: 12pt), "B3")),
    row("Passed out", contents.posts.map(post => [#ticks(1) #text(size: 7.5pt, post)]).join(h(4pt)), "B5"),
    row("Cabin fire", ticks(1), "B6"),
    row([Extinguishers #tag("house")], ticks(rules.aircraft.extinguishers), "B6"),
    part-rows(key => key == "oxygen"),
    row("Bombs gone", ticks(1), "B7"),
  )),
  panel("Airframe and guns", (part-rows(key => not on-wing(key) and key != "oxygen"), row([], [], []))),
  ..contents.sides.map(side => panel(capital(side) + " side", (
    part-rows(key => key.starts-with(side)),
    row("Engine fire", ticks(1), "B14"),
    row("Extinguishers", ticks(rules.engine_fire.extinguishers), "B14"),
    row("Oil: turns to run", blank, "B13"),
    row("Fuel leaks", blank, "B15"),
    row("Tank fire", ticks(1), "B16"),
    row("Wing fires", blank, "B16"),
  ))),
)

#v(6pt)
= Counters
#text(size: 9pt, fill: faint)[Paste to card and cut out. The bomber's nose points at a side of its hex; its level counter goes under it.]
#let twin = "<path d='M20 5V35M13 34H27' stroke-width='4'/><path d='M4 16H36' stroke-width='6'/><path d='M12 10V19M28 10V19' stroke-width='3.5'/>"
#let burst = "<path d='M20 4l3 10 9-5-5 9 10 3-10 3 5 9-9-5-3 9-3-9-9 5 5-9-10-3 10-3-5-9 9 5z' stroke-width='2'/>"
#let works = "<path d='M5 35V20l8 5v-5l8 5v-5l7 5V9h5V35z'/>"
#let puff = "<path d='M11 30a7 7 0 0 1-1-14 10 10 0 0 1 19-2 8 8 0 0 1 1 16z'/>"
#counters((
  piece(emblem(twin, navy), "bomber", colour: navy),
  ..level-counters(contents.levels, navy),
  piece(emblem(scout, oxblood), "fighter", colour: oxblood),
  ..rules.targets.values().map(site => piece(emblem(works, oxblood), site.name, colour: oxblood)),
  // One battery stands by each target, besides the scattered ones.
  ..(piece(emblem(burst, oxblood), "flak", colour: oxblood),) * (rules.flak.scattered + rules.targets.len()),
  ..(piece(emblem(puff, faint), "smoke"),) * 8,
))

#let may-hold-target(column, row) = rules.targets.values().any(site => (
  row == site.row and site.column + site.column_dice <= column and column <= site.column + 6 * site.column_dice
))
#let country(column, row, radius) = {
  if row == rules.raid.coast {
    let corners = if calc.odd(column) { range(4) } else { (1, 2) }
    stroke-through(corners.map(at => corner(radius, at)), (paint: navy, thickness: 2pt, cap: "round", join: "round"))
  } else if row < rules.raid.coast and calc.rem(column + row * 2, 3) == 0 and (column, row) != contents.map.entry {
    centred(emblem("<path d='M5 22q5-6 10 0t10 0 10 0' stroke-width='1.4'/>", navy.lighten(50%)))
  }
  for site in rules.targets.values().filter(site => (column, row) == (site.column + site.column_dice, site.row)) {
    centred(text(size: 7pt, fill: oxblood, site.name))
  }
}
#hex-map(
  "The raid",
  [#tag("house") B20. Home is to the south. The enemy coast is the heavy line, with row #rules.raid.coast beyond it. Each target stands in its own shaded strip.],
  contents.map,
  shade: (column, row) => if may-hold-target(column, row) or row == rules.raid.coast { tint },
  scenery: country,
)

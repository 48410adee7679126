#import "/print/common.typ": *
#import "/print/pieces.typ": *
#import "posts.typ": post-counter, post-sheet
#import "scenarios.typ": drawing, scenario-page
#import "tailchase.typ": chase, hit-names, tail-chase-page
#show: kit

#let (guns, types) = (contents.guns, contents.types)
#let laid-out = contents.scenarios.filter(scenario => scenario.layout != none)

// Two at least, and enough for any scenario.
#let needed(kind, colours) = calc.max(2, ..laid-out.map(scenario => scenario.layout.pieces.filter(
  piece => piece.aircraft.type == kind.key and piece.colour in colours,
).len()))

#tail-chase-page()
#for scenario in contents.scenarios { scenario-page(scenario) }

#leaf("Game record", note: [For a game of your own, at the usual points.])
#block(breakable: false)[
  #let points = contents.points
  Rounds #cited("D22") #h(4pt) #boxes(contents.rounds, size: 12pt)
  #table(
    columns: (1.5fr, ..(1fr,) * 5), rows: (auto, ..(0.4in,) * 4), stroke: 0.4pt + faint, align: center + horizon, fill: (_, y) => if y == 0 { tint },
    [Side], [Enemies down \ × #points.downed], [Withdrawn \ × #points.withdrawn], [Photographs \ × #points.photograph], [Targets bombed \ × #points.bombed], [*Points*],
  )
]

#let sheet(kind, label) = {
  let row = kind.row
  set block(spacing: 5pt)
  grid(columns: (1fr, 0.42in), column-gutter: 6pt, align: horizon, {
    fitted[#text(size: 13pt, weight: "bold", row.name) #tag(label)]
    block(above: 8pt)[#blank[Pilot] #h(4pt) #blank[Side and counter]]
  }, plan(drawing(kind.key, 0), 0.42in, 1.06))
  let cost(up-to) = {
    let over = if up-to == 45 { 0 } else { up-to / 2 }
    let band = kind.bands.find(band => band.at(0) == over and band.at(1) <= up-to)
    if band == none { ([Turn to #up-to°], [n/a]) } else { ([Turn to #band.at(1)°#if band.at(1) < up-to [ #tag("house")]], [#band.at(2)″]) }
  }
  figures(([Move], [#row.move″]), ..(45, 90, 180).map(cost), ..if row.over_180 != "n/a" { (cost(360),) })
  set text(size: 8.5pt)
  set par(leading: 2pt)
  grid(
    columns: (58pt, 1fr), row-gutter: 2.5pt, align: horizon,
    [*Structure #row.structure*], boxes(row.structure),
    ..for (facing, count) in (("Front", row.front), ("Rear", row.rear)) {
      for gun in range(count) { ([#facing gun #if count > 1 { gun + 1 }], boxes(guns.bursts)) }
    },
    if contents.skill == (starting: 0, per_kill: 1) [Kills (skill)] else [Kills], [#boxes(guns.ace_kills) #text(fill: faint)[ace]],
    ..if chase.critical_hits { ([Critical hits #tag("house")], hit-names.values().map(name => [#boxes(1) #name]).join(h(6pt))) },
  )
}

#leaf("Aircraft sheets", note: [Two of each type, or as many as a scenario needs. Cross off structure #cited("D17"), a burst for each gun fired #cited("D13"), and kills #cited("D18").])
#let labels = data.clauses.filter(clause => clause.id == "Aircraft").map(clause => clause.label)
#sheets(types.zip(labels, exact: true).map(((kind, label)) => (sheet(kind, label),) * needed(kind, (0, 1))).flatten())

#let posts = laid-out.map(scenario => scenario.layout.pieces.filter(piece => piece.aircraft.post != none).map(piece => (scenario, piece))).sum(default: ())
#if posts != () {
  leaf("Posts", note: [A sheet and a counter for each post in a scenario. The post is the dot at the centre #cited("D26").])
  sheets(posts.map(each => post-sheet(..each)))
  v(8pt)
  cut-out(posts.map(((_, piece)) => post-counter(piece)), 1.2in, 1.2in)
}

#leaf("Counters", note: [Paste to card and cut out. The aircraft is the dot at the centre, and the arrow is its heading #cited("D2").])
#v(4pt)
#cut-out(
  for side in (0, 1) { for kind in types { for number in range(1, needed(kind, (side,)) + 1) {
    (counter-face(plan(drawing(kind.key, side), 1.1in, 1.06), side, kind.called, number),)
  } } },
  1.2in, 1.2in,
)

#leaf("Ruler, turn template and targets", note: [All at true size. Butt the lengths of ruler together for a long move or shot.])
#let length = 7
#let ruler(first) = block(width: length * 1in, height: 0.7in, fill: tint, stroke: 0.6pt + ink, spacing: 8pt, {
  for eighth in range(length * 8) {
    let tick = (18pt, 5pt, 8pt, 5pt, 12pt, 5pt, 8pt, 5pt).at(calc.rem(eighth, 8))
    place(dx: eighth * 1in / 8, line(length: tick, angle: 90deg, stroke: 0.5pt + ink))
  }
  for inch in range(1, length + 1) {
    place(dx: (inch - 1) * 1in, dy: 20pt, box(width: 1in - 3pt, align(right, text(size: 12pt, weight: "bold", str(first + inch)))))
  }
  place(bottom + left, dx: 6pt, dy: -5pt, text(size: 8pt, fill: faint)[Inches, from centre dot to centre dot. Round a range up #cited("D16").])
})
#for first in range(0, calc.max(2 * length, ..types.map(kind => kind.row.move)), step: length) { align(center, ruler(first)) }

#v(10pt)
#grid(columns: (auto, 1fr), column-gutter: 18pt, align: horizon,
  protractor(2.25in, {
    let bands = types.map(kind => kind.bands.map(band => band.slice(0, 2))).join().dedup().filter(band => band.at(1) <= 180)
    for (over, up-to) in bands { for side in (-1, 1) {
      let (from, to) = (side * over, side * up-to).sorted()
      wedge(2.25in, from, to, fill: rgb("#b08a3c").lighten(96% - up-to / 180 * 34%), stroke: 0.4pt + faint)
      label-at(1.35in, (from + to) / 2, text(size: 11pt)[to #up-to°])
    } }
  }),
  [
    == Turn template
    Put its centre on the aircraft's dot, with the arrow along the heading. Pivot the aircraft on the spot,
    and pay what its sheet asks for the band that the nose ends in #cited("D8").

    == Ground targets
    A leg that touches the circle is over the target #cited("D21").
  ],
)
#v(10pt)
#let radius = contents.table.target_radius
#let widest = 3.6
#let target(number) = {
  let size = 2in * calc.min(radius, widest)
  box(width: size, height: size, {
    place(image(width: size, format: "svg", bytes(
      "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-50 -50 100 100' stroke='#2b2419' stroke-width='.5'>
      <circle r='49.5' fill='#e9e2bf' stroke='#8c2f24' stroke-width='1'/>
      <path d='M-47 9H47' stroke-width='6' stroke-dasharray='.7 2.3' stroke='#8a5630'/><path d='M-48 7.5H48M-48 10.5H48'/>
      <path d='M-31-26h24v16h-24zM5-32h14v26H5zM-24 18h20v11h-20z' fill='#b9794f'/>
      <path d='M-31-18h24v8h-24zM12-32h7v26h-7zM-24 23.500h20V29h-20z' fill='#8a5630'/>
      <path d='M8 19h6v6H8zM15 19h6v6h-6zM11 26h6v6h-6zM26-16h6v6h-6zM27-8h6v6h-6z' fill='#a9a06a'/></svg>",
    )))
    centre-point
    place(bottom + center, dy: -size * 0.08, text(size: size / 16, fill: oxblood, weight: "bold")[Target #number])
  })
}
#if radius > widest [The target's circle is too big for the page: measure #radius″ from the dot.]
#align(center, range(calc.max(3, ..laid-out.map(scenario => scenario.layout.targets.len()))).map(at => target(at + 1)).join(h(0.3in, weak: true) + sym.zws))

#leaf("Arcs of fire", note: [Put the point on the firer's dot, with the dashed line along its nose or its tail #cited("D11"). Arcs run on past the rim.])
#fire-arc(guns.front_arc, 5, oxblood)[*Front guns* \ #guns.front_arc° either side of the nose]
#fire-arc(guns.rear_arc, 3.5, navy)[*Rear guns* \ #guns.rear_arc° either side of the tail]

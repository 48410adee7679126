#import "/print/common.typ": *
#import "/print/pieces.typ": *
#show: kit

#let (rules, levels, flight) = (contents.rules, contents.levels, contents.flight)
#let (guns, points) = (rules.guns, rules.points)

= Scenarios #text(size: 10pt, cited("S22"))
#for (key, scenario) in rules.scenarios {
  block(breakable: false, text(size: 9pt)[
    #strong(scenario.name). #emph(scenario.at("line", default: "")) \
    #for (side, role) in scenario.sides.zip(("raids", "defends")) [#side.name #role with #side.aircraft.map(each => if type(each) == str { each } else { each.name }).join(", ")#if "fuel" in side [, and fuel for at most #side.fuel turns]. ]
    The fields are #contents.apart.at(key)″ apart.
  ])
}

= To hit #text(size: 10pt, cited("S19"))
#let plus(number) = if number == 0 [] else [+#number]
#block(breakable: false, text(size: 9pt, {
  table(
    columns: (1fr, 1in, 1in), stroke: 0.4pt + faint, inset: (x: 4pt, y: 3.2pt), align: (left, center, center),
    [*Roll the sum or less on d100*], [*An aircraft*], [*The depot*],
    [Start with], [#guns.to_hit], [#guns.to_hit],
    [At no more than #guns.close_share% of the guns' reach], plus(guns.close), plus(guns.close),
    [From within #guns.astern_arc° of dead astern], plus(guns.astern), [],
    [From above], plus(guns.above), [],
    [From NOE], [], plus(guns.noe),
    [The firer's full phase move is greater, or less], if guns.speed > 0 [+#guns.speed or −#guns.speed], [],
    [The target is taking off or landing #cited("S9")], plus(guns.sitting), [],
  )
  if guns.flak > 0 [After each shot at the depot, flak hits the firer on a d6 of #(7 - guns.flak)#if guns.flak > 1 [ or more].]
}))

#pagebreak(weak: true)
= Raid record
#text(size: 9pt, fill: faint)[Write in each aircraft's endurance #cited("S16"). For each turn, note the declaration #cited("S17") (wait, take off, fly, attack or land) and the fuel left.]
#let turns = 15
#for (colour, role) in sides.zip(("Raiders", "Defenders")) {
  block(breakable: false, above: 14pt, {
    set text(size: 9pt)
    table(
      columns: (0.75in, ..(1fr,) * flight), stroke: 0.4pt + faint, inset: (x: 4pt, y: 3.2pt), align: horizon,
      fill: (x, y) => if x == 0 or y == 0 { colour.lighten(90%) },
      text(fill: colour)[*#role*], ..range(flight).map(at => text(fill: colour)[*#(at + 1)*]),
      [Aircraft], ..([],) * flight,
      [Fuel], ..([],) * flight,
      [Hits], ..(boxes(guns.aircraft_hits, size: 7pt),) * flight,
      ..range(turns).map(turn => ([Turn #(turn + 1)], ..([],) * flight)).flatten(),
    )
    block(above: 12pt)[#cited("S21") #if role == "Raiders" { blank[Depot hits × #points.depot_hit] } else { blank[Hits not made × #points.depot_spared] } #if role == "Raiders" and points.depot_destroyed != 0 { blank[Destroyed: #points.depot_destroyed] } #blank[Enemy lost × #points.lost] #blank[Enemy down damaged × #points.damaged] #blank[*Total*]]
  })
}

#let flight-card(card) = {
  set block(spacing: 4pt)
  grid(columns: (1fr, 0.42in), column-gutter: 6pt, align: horizon, {
    block(fitted(text(size: 13pt, weight: "bold", card.name)))
    text(size: 8.5pt, fill: faint)[#smallcaps(card.klass)#if card.vstol [, V/STOL] · #calc.round(card.max_mph, digits: 1) mph · #calc.round(card.range_miles, digits: 1) miles]
  }, plan(art.classes.at(card.klass).first(), 0.42in, 1.05))
  figures(([A turn], [#card.per_turn″]), ([A phase], [#card.per_phase″]), ([Attack phase], [#card.attack_per_phase″]), ([Runway], [#card.runway″]), ([Endurance], [#card.endurance]))
  set text(size: 7.5pt)
  set par(leading: 2.5pt)
  block[*Take-off:* #card.take_off.join(", "). #h(1fr) *Landing:* #card.landing.join(", ").]
  grid(columns: (15pt, 11pt, 1fr), row-gutter: 1.8pt, ..(card.working + card.handling).map(step => (strong(step.rule), tag(step.label), step.text)).flatten())
  if card.cannot_fly != "" { block(text(fill: oxblood, card.cannot_fly)) }
}
#if contents.own != () {
  leaf("Your flight cards")
  sheets(contents.own.map(flight-card))
}
#leaf("Flight cards", note: [The speeds and ranges of these aircraft are approximate.])
#sheets(contents.shipped.map(flight-card))

#leaf("Counters", note: [Paste to card and cut out. The aircraft is the dot at the centre, and the arrow is its heading.])
#v(4pt)
#cut-out(
  for side in (0, 1) { for (klass, drawings) in art.classes { for number in range(flight) {
    (counter-face(plan(drawings.at(side), 0.92in, 1.03), side, smallcaps(klass), number + 1),)
  } } },
  1.2in, 1.2in,
)

#leaf("Markers, arc and pivot", note: [Keep a level marker beside each aircraft #cited("S6").])
#v(4pt)
#let level-marker(level) = block(width: 100%, height: 100%, inset: 4pt, fill: navy.lighten(97% - level * 4%), stroke: 0.3pt + luma(55%), {
  place(top + center, stack(dir: ltr, spacing: 1.5pt, ..range(1, levels.len()).map(step => box(height: 12pt, align(bottom,
    rect(width: 4pt, height: step * 2pt, stroke: 0.3pt + navy, fill: if step <= level { navy } else { white }))))))
  place(bottom + center, text(size: 9pt, weight: "bold", levels.at(level)))
})
#cut-out(for level in range(levels.len()) { (level-marker(level),) * (2 * flight) }, 0.9in, 0.45in)
#v(10pt)
#let depot(side) = block(width: 1.5in, height: 1.5in, stroke: 0.6pt + sides.at(side), fill: sides.at(side).lighten(90%), {
  place(image(width: 100%, format: "svg", bytes(
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-50 -50 100 100' stroke='#2b2419' stroke-width='.7'>
    <path d='M-36-27h30v44h-30z' fill='#a9a06a'/><path d='M-21-27h15v44h-15z' fill='#77683a'/>
    <path d='M7 4h29v13H7z' fill='#b9794f'/><path d='M7 10.500h29M14-19H30M22-19V4' fill='none'/>
    <g fill='#c9c8bd'><circle cx='13' cy='-19' r='7.500'/><circle cx='30' cy='-19' r='7.500'/><circle cx='22' cy='-6' r='6'/></g></svg>",
  )))
  centre-point
  place(top + center, dy: 7pt, text(size: 12pt, fill: sides.at(side), smallcaps[Depot]))
  place(bottom + center, dy: -10pt, boxes(guns.depot_hits, size: 8pt))
})
#let (radius, pivot) = (2.6in, rules.flying.pivot)
#grid(columns: (auto, 1fr), column-gutter: 16pt,
  protractor(radius, {
    wedge(radius, -pivot, pivot, fill: navy.lighten(90%), stroke: 0.8pt + navy)
    wedge(radius - 0.5in, -guns.arc, guns.arc, fill: oxblood.lighten(82%), stroke: 0.8pt + oxblood)
    wedge(radius - 0.5in, 180 - guns.astern_arc, 180 + guns.astern_arc, fill: luma(94%), stroke: 0.8pt + faint)
    label-at(1.8in, 180, [*Astern* \ #guns.astern_arc° each side])
    for side in (-1, 1) {
      spoke(0pt, radius, side * guns.arc, 0.8pt + oxblood)
      label-at(1.7in, side * guns.arc / 2, text(fill: oxblood)[*Guns* \ #guns.arc°])
      label-at(1.6in, side * calc.max(pivot - 22, pivot / 2), text(fill: navy)[*Pivot* \ to #pivot°])
    }
    label-at(1.05in, 180, text(size: 9pt)[Centre on the aircraft's dot, \ arrow along its heading. \ #cited("S14") #cited("S19")])
  }),
  align(center + horizon, stack(spacing: 14pt, depot(1), text(size: 9pt)[The depot #cited("S20")])),
)

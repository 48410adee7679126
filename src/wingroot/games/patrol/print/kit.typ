#import "/print/common.typ": *
#show: kit

#let rules = contents.rules
#let art = "/games/patrol/static/"
#let clauses(id) = data.clauses.filter(clause => clause.id == id)
#let labelled(parts) = for part in parts { block(spacing: 0.6em)[#tag(part.label) #part.text] }
#let ruled(columns, ..cells) = table(
  columns: columns,
  align: left + horizon,
  inset: (x: 6pt, y: 4.5pt),
  stroke: (x, y) => (bottom: if y == 0 { 0.8pt + ink } else { 0.3pt + faint }),
  ..cells,
)

// The chart, on Mercator's projection.
#let (north, south, west, east) = (58.2, 52.7, -3.2, 9.2)
#let degree = page-width / (east - west)
#let mercator(lat) = calc.ln(calc.tan(45deg + lat * 0.5deg)) * 180 / calc.pi
#let project(lat, lon) = ((lon - west) * degree, (mercator(north) - mercator(lat)) * degree)
#let pin((x, y), body) = place(dx: x - 1in, dy: y - 0.5in, box(width: 2in, height: 1in, align(center + horizon, body)))

#leaf("The North Sea", note: [Cross along the dashed lines. The sheet names the zones with solid rings; the dotted ones, and all the borders, are ours (P6).])
#block(width: page-width, height: project(south, east).at(1), clip: true, stroke: 1pt + ink, below: 4pt, {
  for ring in json(art + "coastline.json") {
    place(polygon(fill: tint, stroke: (paint: faint, thickness: 0.5pt, join: "round"), ..ring.map(((lon, lat)) => project(lat, lon))))
  }
  let rule(from, to, stroke) = place(line(start: from, end: to, stroke: stroke))
  set text(size: 7pt, fill: faint)
  for lon in range(-2, 9, step: 2) {
    rule(project(north, lon), project(south, lon), 0.2pt + luma(75%))
    pin(project(north - 0.07, lon))[#calc.abs(lon)°]
  }
  for lat in range(53, 59) {
    rule(project(lat, west), project(lat, east), 0.2pt + luma(75%))
    pin(project(lat + 0.05, west + 0.2))[#lat°]
  }
  let where(name) = project(contents.zones.at(name).lat, contents.zones.at(name).lon)
  for (name, zone) in contents.zones {
    for other in zone.borders.filter(other => other > name) {
      rule(where(name), where(other), (paint: navy, thickness: 0.9pt, dash: "dashed"))
    }
  }
  for (name, zone) in contents.zones {
    let ring = (paint: if zone.printed { navy } else { oxblood }, thickness: 1.1pt, dash: if not zone.printed { "densely-dotted" })
    let words = text(size: 7.5pt, fill: ink, name.replace(regex(" (\\S+)$"), last => "\n" + last.captures.first()))
    pin(where(name), ellipse(width: 56pt, height: 32pt, fill: white, stroke: ring))
    pin(where(name), par(leading: 2.5pt, words))
  }
  let (x, y) = project(..contents.aerodrome)
  pin((x - 28pt, y + 8pt), text(size: 9pt, fill: oxblood, emph[Redcar]))
})
#text(size: 7.5pt, fill: faint)[Coastline: Natural Earth (public domain), by way of Michael Bostock's world-atlas.]

== Missions (P5)
#ruled(
  (24pt, auto, 1fr, auto),
  [*d6*], [*Mission*], [*Zones, in order*], [*Quarry* #tag("house")],
  ..contents.missions.map(each => (
    str(each.roll),
    each.name,
    each.zones.join(", then "),
    if each.quarry == none [–] else [#each.quarry#if each.factor > 1 [, scoring × #each.factor]],
  )).flatten(),
)

#leaf("Handley Page")
#block(inset: (y: 10pt))[Serial #box(width: 1.1in, repeat[.]) #h(1em) Air hours #box(width: 0.7in, repeat[.]) #h(1em) Mission #box(width: 0.5in, repeat[.]) #h(1em) Landing modifier #box(width: 0.5in, repeat[.])]
#let wells(names, height) = grid(
  columns: (1fr,) * names.len(),
  gutter: 5pt,
  ..names.map(name => rect(width: 100%, height: height, radius: 4pt, stroke: 0.5pt + ink, align(center + top, smallcaps(name)))),
)
#grid(
  columns: (1fr, 1fr),
  column-gutter: 18pt,
  [
    == Damage (P15)
    #ruled(
      (auto, 1fr, auto),
      [*2d6*], [*Area*], [*Hits*],
      ..contents.areas.map(area => (
        [#area.rolls.map(str).join(", ")],
        [#area.name#if area.vital [ \*]#if area.manned [ +]],
        boxes(rules.aircraft.boxes, size: 10pt),
      )).flatten(),
    )
    #text(size: 8pt, fill: faint)[\* Losing it brings the aircraft down. + A man is hit too.]
  ],
  [
    == Crew (P16)
    #ruled(
      (auto, 1fr, auto, auto),
      [*d6*], [*Post and name*], [*Wounded*], [*Dead*],
      ..contents.posts.enumerate(start: 1).map(((roll, post)) => (str(roll), post, boxes(1, size: 10pt), boxes(1, size: 10pt))).flatten(),
    )
    == Sticks of bombs (P1) #tag("house")
    #boxes(rules.aircraft.sticks, size: 14pt)
    == Altitude (P6) #tag("house")
    #wells(contents.heights, 0.75in)
  ],
)

== Fuel: #rules.aircraft.gallons gallons (P9)
#text(size: 9pt)[#tag("house") A turn burns #rules.flight.burn gallons, times each card's factor. Write what is left after each turn. #rules.flight.low_fuel or fewer is an emergency (P12).]
#grid(
  columns: (1fr,) * 15,
  rows: 24pt,
  stroke: 0.4pt + ink,
  inset: 2pt,
  ..range(1, 31).map(turn => text(size: 6pt, fill: faint, str(turn))),
)

== Dice held (P7)
#wells(contents.kinds.enumerate(start: 1).map(((face, kind)) => [#face · #kind]), 2.2in)
#let mercies = data.clauses.filter(clause => clause.id.starts-with("F"))
#if mercies.len() > 0 [
  == #mercies.first().section
  #text(size: 8.5pt, labelled(mercies))
]

#leaf("Command dice and counters", note: [Stickers for #rules.command.dice dice of 16 mm. Ordinary dice will do: the number on a face is the one that it stands for (P7).])
#let colours = (navy, rgb("#3f6b3c"), rgb("#b45f1e"), oxblood, rgb("#1d5560"), ink)
#let faces = contents.kinds.zip(colours).enumerate(start: 1).map(((number, (kind, colour))) => pad(1.5pt, rect(
  width: 100%,
  height: 100%,
  radius: 4pt,
  inset: 0pt,
  stroke: 1pt + colour,
  align(center + horizon, text(fill: colour, stack(spacing: 4pt, text(size: 17pt, weight: "bold", str(number)), text(size: 7pt, kind)))),
)))
#for dice in range(rules.command.dice).chunks(2) { pad(x: 12pt, y: 8pt, cut-out(faces * dice.len(), 0.55in, 0.55in)) }

== Held dice
#text(size: 9pt, fill: faint)[Dice are held without limit. Keep these on the aircraft's sheet, and the command dice are free to roll again.]
#pad(x: 12pt, y: 10pt, cut-out(faces.map(face => (face,) * 13).flatten(), 0.55in, 0.55in))

== The aircraft: one for the chart, and one for the altitude
#let plan = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 40 40' fill='#24406b'><path d='M1 13H39V18H1zM18.5 6H21.5L21 34H19zM14 31H26V35H14zM12 10H14.5V20H12zM25.5 10H28V20H25.5z'/></svg>"
#pad(x: 12pt, y: 10pt, cut-out((pad(2pt, image(bytes(plan))),) * 2, 0.5in, 0.5in))

#let (card-width, card-height, card-margin) = (2.5in, 3.5in, 9pt)
#let card(each) = context {
  let (first, ..rest) = clauses("C" + str(each.number))
  // The heading shows the name, so the rule need not open with it again.
  let opening = first.text.trim(each.name, at: start).trim(regex("[. ]+"), at: start)
  let parts = (first + (text: opening), ..rest, ..clauses(each.see))
  let width = card-width - 2 * card-margin
  let head = block(width: width, spacing: 0pt, stack(
    spacing: 5pt,
    text(size: 12.5pt, weight: "bold", each.name),
    text(size: 8.5pt, fill: oxblood)[#tag("reading") #smallcaps(each.kind) #h(1fr) C#each.number],
  ))
  let words(size) = block(width: width, spacing: 0pt, {
    set par(leading: 0.42em)
    text(size: size, labelled(parts))
  })
  let room = card-height - 2 * card-margin - measure(head).height - 12pt
  let whole-picture = width * 150 / 240
  // A long rule takes smaller type first, and then some of the picture's room.
  let size = (10.5pt, 9.5pt, 8.5pt, 8pt).find(size => measure(words(size)).height <= room - whole-picture)
  let body = words(if size == none { 7.5pt } else { size })
  let picture = calc.min(whole-picture, room - measure(body).height)
  assert(picture > 0pt, message: "The rule of " + each.name + " does not fit its card.")
  block(width: card-width, height: card-height, inset: card-margin, stack(
    spacing: 6pt,
    head,
    image(art + "cards/" + str(each.number) + ".svg", width: width, height: picture, fit: "cover"),
    body,
  ))
}
#leaf("The cards", note: [Poker size. Print on card, or sleeve each in front of a playing card. One of each, and how long each lasts, are our reading. A toll is that many more Navigation dice to cross.])
#v(6pt)
#cut-out(contents.cards.map(card), card-width, card-height)

// A page for each scenario: its map, who starts where, and a record of the game.
#import "/print/common.typ": *
#import "/print/pieces.typ": *
#import "posts.typ": post-picture

#let figure-of(value) = str(calc.round(value, digits: 1))
#let drawing(key, side) = art.types.at(key, default: art.types.at("")).at(side)

#let map(layout) = {
  let (width, depth) = (layout.table.width, layout.table.depth)
  let inch = calc.min(6.9in / width, 4.4in / depth)
  let at(x, y, body) = place(dx: x * inch - 1in, dy: y * inch - 0.5in, box(width: 2in, height: 1in, align(center + horizon, body)))
  let rule(from, to, stroke) = place(line(start: from.map(each => each * inch), end: to.map(each => each * inch), stroke: stroke))
  let edges = (west: ((0, 0), (0, depth)), east: ((width, 0), (width, depth)), north: ((0, 0), (width, 0)), south: ((0, depth), (width, depth)))
  let step = if calc.max(width, depth) > 60 { 12 } else { 6 }
  align(center, block(width: width * inch, height: depth * inch, above: 22pt, below: 14pt, fill: tint, stroke: 0.6pt + ink, {
    set align(top + left)
    set text(size: 7.5pt, fill: faint)
    for x in range(0, calc.floor(width) + 1, step: step) {
      rule((x, 0), (x, depth), 0.25pt + faint.lighten(40%))
      at(x, -8pt / inch)[#x″]
    }
    for y in range(0, calc.floor(depth) + 1, step: step) {
      rule((0, y), (width, y), 0.25pt + faint.lighten(40%))
      at(-11pt / inch, y)[#y″]
    }
    for (side, edge) in layout.table.edges.enumerate() { rule(..edges.at(edge), 3pt + sides.at(layout.colours.at(side))) }
    for (number, target) in layout.targets.enumerate() {
      let radius = calc.max(7pt, contents.table.target_radius * inch)
      at(target.x, target.y, circle(radius: radius, fill: white, stroke: 0.8pt + ink))
      at(target.x, target.y, text(fill: ink)[T#(number + 1)])
    }
    for (number, piece) in layout.pieces.enumerate() {
      let (first, last, each) = (piece.places.first(), piece.places.last(), piece.aircraft)
      let (x, y, colour) = ((first.x + last.x) / 2, (first.y + last.y) / 2, sides.at(piece.colour))
      if first != last { rule((first.x, first.y), (last.x, last.y), (paint: colour, thickness: 1pt, dash: "dotted")) }
      if each.arrives > 1 { at(x, y, circle(radius: 15pt, stroke: (paint: colour, thickness: 0.6pt, dash: "dashed"))) }
      at(x, y, if each.post == none {
        rotate((first.heading + 90) * 1deg, plan(drawing(each.type, piece.colour), 26pt, 1.06))
      } else { post-picture(each.post.kind, 30pt) })
      let label = box(fill: colour, inset: 1.8pt, radius: 2pt, text(fill: white, weight: "bold", str(number + 1)))
      at(x + 11pt / inch, y - 15pt / inch, label)
    }
  }))
}

#let start(piece) = {
  let first = piece.places.first()
  let along(key) = piece.places.map(place => figure-of(place.at(key))).dedup().join(" / ")
  [#along("x"), #along("y")]
  if piece.aircraft.post == none [; heading #figure-of(first.heading)°]
}

#let notes(piece) = {
  let each = piece.aircraft
  let kind = contents.types.find(kind => kind.key == each.type)
  (
    if each.post != none [a post #cited("D26")] else if not each.name.starts-with(kind.called) { kind.called },
    if each.post == none and each.starting_skill != none [starting skill #cited("D24")],
    if each.arrives > 1 [arrives in round #each.arrives #cited("D25")],
    (camera: [a camera], bombs: [bombs]).at(each.load, default: none),
  ).filter(note => note != none).join("; ")
}

#let scenario-page(scenario) = {
  leaf([#scenario.name #text(size: 10pt)[#tag("house") House scenario]], note: emph(scenario.line))
  let layout = scenario.layout
  if layout == none { return [It cannot be set up under these rules. #scenario.why_not] }
  map(layout)
  set text(size: 9pt)
  [Table #layout.table.width″ by #layout.table.depth″, with north at the top. ]
  for (side, edge) in layout.table.sides.zip(layout.table.edges) [#strong(side): the #edge edge. ]
  [Places are inches from the west edge, then from the north. Headings are clockwise from east. ]
  if layout.pieces.any(piece => piece.places.len() > 1) [Where there are six places, a d6 picks one #cited("D3").]
  table(
    columns: (auto, 1fr, 1fr, 3.2fr, auto, auto, 1.6fr), stroke: (x: none, y: 0.3pt + faint), inset: 4pt, fill: (_, y) => if y == 0 { tint },
    table.header([], [Piece], [Side], [Place], [Skill], [Worth], []),
    ..for (number, piece) in layout.pieces.enumerate() {
      let each = piece.aircraft
      let label = text(fill: sides.at(piece.colour), weight: "bold", str(number + 1))
      (label, fitted(each.name), fitted(layout.table.sides.at(each.side)), start(piece), [#piece.skill], [#piece.worth], notes(piece))
    },
    ..for (number, target) in layout.targets.enumerate() {
      let usual = if target.worth == none [photograph #contents.points.photograph, bombed #contents.points.bombed]
      ([T#(number + 1)], [Ground target], [], [#figure-of(target.x), #figure-of(target.y)], [], [#target.worth], usual)
    },
  )
  block(breakable: false)[
    Rounds #cited("D28") #h(4pt) #boxes(layout.rounds, size: 12pt)
    #grid(columns: (1fr, 1fr), gutter: 14pt, inset: (top: 6pt), ..layout.table.sides.map(side => blank[Points: #side]))
  ]
}

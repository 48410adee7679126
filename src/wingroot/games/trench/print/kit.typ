#import "/print/common.typ": *
#import "/gamekit/hexes/map.typ": *
#show: kit

#let targets = contents.targets
#let green = rgb("#3f6b3c")

#let front(column, row, radius) = {
  let pen = 0.8pt + faint.lighten(35%)
  // The line runs on from hex to hex, which stand by turns high and low.
  let edge = root-3 * radius / if calc.even(column) { 4 } else { -4 }
  let at(x, y) = (x * radius, y * radius)
  if row == targets.bay.row {
    let traverses = (at(-0.45, 0.15), at(-0.2, 0.15), at(-0.2, -0.12), at(0.2, -0.12), at(0.2, 0.15), at(0.45, 0.15))
    stroke-through(((-0.75 * radius, edge), ..traverses, (0.75 * radius, edge)), 1.6pt + faint.lighten(35%))
  } else if row == targets.bay.row - 1 {
    centred(text(size: 8pt, fill: faint.lighten(30%), tracking: 1pt, "××××"))
  } else if row < targets.bay.row and row > targets.bay.row - 5 and calc.rem(column * 3 + row * 5, 7) == 0 {
    centred(circle(radius: 4pt, stroke: (paint: pen.paint, thickness: 0.6pt, dash: "densely-dotted")))
  }
}

#hex-map(
  "The front",
  [#tag("house") The map and the places of its targets are ours (T12). The home edge is at the bottom. Each hex shows its column, then its row.],
  contents.map,
  shade: (column, row) => if targets.values().any(each => each.count > 0 and each.row == row) { tint },
  scenery: front,
)

#let emblems = (
  bay: "<path d='M3 25H11V15H18V25H25V15H32V25H37' stroke-width='3.5'/>",
  post: "<path d='M5 17H34M16 18 9 33M16 18 24 33'/><path d='M13 17H25' stroke-width='6'/>",
  battery: "<circle cx='17' cy='25' r='8'/><path d='M17 17V33M9 25H25M17 25 3 34'/><path d='M14 19 36 9' stroke-width='4.5'/>",
)
#align(center, table(
  columns: 5,
  align: (center + horizon, left + horizon, center + horizon, center + horizon, center + horizon),
  stroke: (x, y) => (bottom: 0.3pt + faint),
  inset: (x: 10pt, y: 3pt),
  [], [*Target*], [*How many*], [*Row*], [*Points each*],
  ..targets.pairs().map(((kind, each)) => (
    emblem(emblems.at(kind), oxblood, size: 14pt), contents.target_names.at(kind), [#each.count], [#each.row], [#each.points],
  )).flatten(),
))

#leaf("Damage sheets", note: [#tag("house") T9, T11 and T13. Cross off damage from the left. At the red box the area is crippled; at the last, the aircraft is down.])
#for sheet in contents.sheets {
  block(breakable: false, width: 100%, stroke: 0.5pt + ink, inset: 6pt, spacing: 6pt, {
    set text(size: 8.5pt)
    block(below: 5pt)[#text(size: 12pt, weight: "bold", sheet.name) #h(1fr) #handling-line(sheet.handling)]
    grid(
      columns: (24pt, 42pt, 1fr, auto),
      row-gutter: 2pt,
      column-gutter: 4pt,
      align: horizon,
      ..sheet.areas.map(area => (
        text(fill: faint, area.rolls.map(str).join(", ")),
        area.name,
        track(area.strength, size: 10.5pt, marked: area.cripples_at),
        emph(area.effect),
      )).flatten(),
      [], [Fuel], grid.cell(colspan: 2, track(contents.fuel, size: 10.5pt)),
    )
    block(above: 5pt, {
      for (at, gun) in sheet.guns.enumerate(start: 1) [#box[#if gun.rear [Observer] else [Gun #at] #boxes(gun.bursts, size: 8pt) jammed #boxes(1, size: 8pt)] #h(10pt)]
      if sheet.bombs > 0 { box[Bombs #boxes(sheet.bombs, size: 8pt)] }
    })
  })
}

#leaf("Counters", note: [Paste to card and cut out. An aircraft's nose points at a side of its hex; its level counter goes under it.])
#let colours = (navy, oxblood, green, ink)
#let flight = range(contents.aircraft).map(at => {
  let colour = colours.at(calc.rem(at, colours.len()))
  (piece(emblem(scout, colour), [No. #(at + 1)], colour: colour), ..level-counters(contents.levels, colour))
})
#let ground = targets.pairs().map(((kind, each)) => (
  piece(emblem(emblems.at(kind), oxblood), [#kind · #each.points]),
) * each.count)
#let enemy = if contents.scout { (piece(emblem(scout, ink), [Enemy scout], colour: ink),) } else { () }
#counters((flight + ground + enemy).flatten())

#let face(name, size) = box(width: size, height: size, align(center + horizon, {
  set text(weight: "bold", fill: ("D": oxblood, "Target": green).at(name, default: ink))
  if name == "Target" {
    let sight = "<circle cx='20' cy='20' r='11'/><circle cx='20' cy='20' r='1.5'/><path d='M20 4v9m0 14v9M4 20h9m14 0h9'/>"
    stack(spacing: size / 30, emblem(sight, green, size: size * 0.6), text(size: size / 6, name))
  } else if name == "Blank" {
    text(size: size / 6, weight: "regular", fill: faint.lighten(30%), name)
  } else {
    text(size: size * if name.len() > 1 { 0.42 } else { 0.65 }, name)
  }
}))

= The Ground Attack die
#for clause in data.clauses.filter(clause => clause.id == "T6") {
  block(spacing: 5pt, text(size: 9pt)[#tag(clause.label) #clause.text])
}
== Stickers for four 16 mm dice
#for _ in range(2) { pad(x: 12pt, y: 9pt, cut-out(contents.faces.map(name => face(name, 0.55in)) * 2, 0.55in, 0.55in)) }

== A cube to fold
#text(size: 9pt, fill: faint)[Cut along the solid line, fold along the dashes, and glue the shaded tabs inside.]
#let side = 0.9in
#let net = ((1, 0), (0, 1), (1, 1), (2, 1), (3, 1), (1, 2))
// Seven tabs close the seven open seams: each is a square of the net, and quarter turns from its top.
#let tabs = ((0, 1, 0), (0, 1, 2), (2, 1, 0), (2, 1, 2), (3, 1, 0), (3, 1, 1), (3, 1, 2))
#align(center, block(width: 4.25 * side, height: 3 * side, breakable: false, {
  set align(top + left)
  let (cut, fold) = (0.6pt + ink, (paint: faint, thickness: 0.5pt, dash: "dashed"))
  for ((x, y), name) in net.zip(contents.faces) {
    place(dx: x * side, dy: y * side, face(name, side))
    for (turns, (east, south)) in ((0, -1), (1, 0), (0, 1), (-1, 0)).enumerate() {
      let (tab, inner) = ((x, y, turns) in tabs, (x + east, y + south) in net)
      place(dx: x * side, dy: y * side, rotate(turns * 90deg, box(width: side, height: side, {
        if tab {
          let outline = ((0pt, 0pt), (side / 4, -side / 5), (side * 3 / 4, -side / 5), (side, 0pt))
          place(polygon(fill: tint, stroke: none, ..outline))
          stroke-through(outline, cut)
        }
        if not inner or turns < 2 { place(line(length: side, stroke: if tab or inner { fold } else { cut })) }
      })))
    }
  }
}))

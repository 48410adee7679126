// The hex map, and the counters that fly over it. Even columns stand half a hex to the north, as in grid.py.
#import "/print/common.typ": *

#let counter-size = 0.45in
#let sheet-columns = 15
#let root-3 = calc.sqrt(3)

// From the east, clockwise on the page: 0 to 3 run along the southern side.
#let corner(radius, at) = (radius * calc.cos(at * 60deg), radius * calc.sin(at * 60deg))
#let centred(body) = place(dx: -0.5in, dy: -0.5in, box(width: 1in, height: 1in, align(center + horizon, body)))
#let stroke-through(points, stroke) = place(curve(
  stroke: stroke,
  curve.move(points.first()),
  ..points.slice(1).map(curve.line),
))

#let hex-sheet(columns, rows, radius, shade, scenery) = {
  let (margin, tall) = (13pt, root-3 * radius)
  let x(column) = margin + radius * (1 + 1.5 * (column - columns.first()))
  let y(row) = margin + tall * (rows.last() - row + 1)
  let (width, height) = (x(columns.last()) + radius + margin, y(rows.first()) + tall / 2 + margin)
  let each-hex(draw) = for column in columns {
    for row in rows {
      place(dx: x(column), dy: y(row) - if calc.even(column) { tall / 2 } else { 0pt }, draw(column, row))
    }
  }
  let number(dx, dy, value) = place(dx: dx, dy: dy, centred(text(size: 9pt, weight: "bold", str(value))))
  align(center, block(width: width, height: height, breakable: false, {
    set align(top + left)
    each-hex((column, row) => {
      let corners = range(6).map(at => corner(radius, at))
      place(polygon(fill: shade(column, row), stroke: 0.4pt + faint.lighten(25%), ..corners))
      place(dy: -0.38 * tall, centred(text(size: 5.5pt, fill: faint, str(column) + "·" + str(row))))
    })
    each-hex((column, row) => scenery(column, row, radius))
    for column in columns { for dy in (5pt, height - 5pt) { number(x(column), dy, column) } }
    for row in rows { for dx in (5pt, width - 5pt) { number(dx, y(row), row) } }
  }))
}

// A map too big for a page goes over several, so that a hex always holds a counter.
#let hex-map(title, note, area, shade: (column, row) => none, scenery: (column, row, radius) => none) = {
  let radius = calc.min(0.32in, (page-width - 28pt) / (1.5 * calc.min(area.columns, sheet-columns) + 0.5))
  let deep = calc.floor((page-height - 1.3in) / (root-3 * radius) - 0.5)
  let strips = range(1, area.columns + 1).chunks(sheet-columns)
  let sheets = range(1, area.rows + 1).chunks(deep).map(rows => strips.map(columns => (columns, rows))).join()
  for (columns, rows) in sheets {
    let (name, joining) = (title, none)
    if sheets.len() > 1 {
      name += ": rows " + str(rows.first()) + " to " + str(rows.last())
      joining = [ Cut along the hexes' edges and join the sheets.]
    }
    if strips.len() > 1 { name += ", columns " + str(columns.first()) + " to " + str(columns.last()) }
    leaf(name, note: note + joining)
    hex-sheet(columns, rows, radius, shade, (column, row, radius) => {
      scenery(column, row, radius)
      if (column, row) == area.entry {
        centred(text(size: 8pt, fill: navy, stack(spacing: 2pt, v(4pt), sym.arrow.t, smallcaps[Start])))
      }
    })
  }
}

// `drawing` is SVG, 40 units square.
#let emblem(drawing, colour, size: 20pt) = image(width: size, bytes(
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 40 40' stroke-linecap='round' stroke-linejoin='round'"
    + " fill='none' stroke-width='2.5' stroke='" + colour.to-hex() + "'>" + drawing + "</svg>",
))

#let piece(face, name, colour: ink) = box(width: 100%, height: 100%, inset: 1.5pt, {
  set text(fill: colour)
  place(center + horizon, dy: -3pt, face)
  place(center + bottom, dy: -1pt, text(size: 6pt, name))
})

#let scout = "<path d='M20 4V35M14 3H26' stroke-width='2'/><path d='M20 7V22M14 34H26' stroke-width='5'/><path d='M5 14H35' stroke-width='8'/>"

#let level-counters(levels, colour) = levels.map(level => piece(
  text(size: 17pt, weight: "bold", str(level)),
  "level",
  colour: colour,
))

#let counters(pieces) = for batch in pieces.chunks(14) { pad(x: 12pt, y: 8pt, cut-out(batch, counter-size, counter-size)) }

#let handling-line(handling) = [Speed #handling.slowest to #handling.fastest · turn #handling.turn · slip #handling.slip · climb #handling.climb · dive bonus #handling.dive_bonus]

// Numbered boxes to cross off.
#let track(count, size: 13pt, marked: none) = range(1, count + 1).map(at => box(
  width: size,
  height: size,
  baseline: 25%,
  stroke: if at == marked { 1.3pt + oxblood } else { 0.4pt + ink },
  align(center + horizon, text(size: size / 2, fill: faint, str(at))),
)).join(h(1.5pt) + sym.zws)

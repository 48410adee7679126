// Counters, sheets and angle templates, for the games that are played without a grid.
#import "common.typ": *

#let art = json("art.json")
#let sides = (navy, oxblood)

// A rule's id with the labels that it has under the rules in force.
#let cited(id) = box[#id #data.clauses.filter(each => each.id == id).map(each => each.label).dedup().map(tag).join(h(1pt))]

// One line, made smaller if it would not fit.
#let fitted(body) = layout(room => {
  let width = measure(body).width
  if width <= room.width { body } else { scale(room.width / width * 99%, reflow: true, box(width: width + 1pt, body)) }
})

// An aircraft from above, nose up. `reach` is half the picture's width in the drawing's own units.
#let plan(drawing, size, reach) = image(
  bytes("<svg xmlns='http://www.w3.org/2000/svg' viewBox='-1 -1 2 2'><g transform='rotate(-90) scale(" + str(1 / reach) + ")'>" + drawing + "</g></svg>"),
  format: "svg",
  width: size,
)

#let centre-point = place(center + horizon, circle(radius: 2.4pt, fill: white, stroke: 0.5pt + ink, inset: 0pt)) + place(center + horizon, circle(radius: 0.8pt, fill: ink))

#let counter-face(picture, side, name, number) = block(width: 100%, height: 100%, fill: sides.at(side).lighten(90%), stroke: 0.3pt + luma(55%), {
  let colour = sides.at(side)
  place(center + horizon, picture)
  place(top + center, polygon(fill: colour, (4pt, 0pt), (8pt, 8pt), (0pt, 8pt)))
  for edge in (left, right) { place(edge + horizon, line(length: 4pt, stroke: 0.6pt + colour)) }
  place(bottom + center, line(length: 4pt, angle: 90deg, stroke: 0.6pt + colour))
  centre-point
  place(top + left, dx: 4pt, dy: 4pt, text(size: 11pt, weight: "bold", fill: colour, number-type: "lining", str(number)))
  place(top + right, dx: -3pt, dy: 4pt, block(width: 38%, fitted(text(size: 7pt, weight: "bold", fill: colour, name))))
})

// Two across. Each grows to hold what is on it, and none is split between pages.
#let sheets(all) = grid(columns: (1fr, 1fr), inset: (x: 8pt, y: 6.5pt), stroke: 0.3pt + luma(55%), ..all.map(each => grid.cell(breakable: false, each)))

#let blank(label) = box(width: 1fr, stroke: (bottom: 0.4pt + faint), outset: (bottom: 2pt), text(size: 8pt, fill: faint, label))

#let figures(..pairs) = grid(
  columns: (1fr,) * pairs.pos().len(), align: center, fill: tint, inset: (y: 3pt),
  ..pairs.pos().map(((label, _)) => text(size: 7.5pt, fill: faint, label)),
  ..pairs.pos().map(((_, value)) => text(size: 12pt, weight: "bold", value)),
)

// These draw round a point, with angles clockwise from straight up the page.
#let polar(radius, degrees) = (radius * calc.sin(degrees * 1deg), -radius * calc.cos(degrees * 1deg))
#let bow(radius, from, to) = range(from, to + 1).map(degrees => polar(radius, degrees))
#let trace(points, ..style) = place(curve(..style, curve.move(points.first()), ..points.slice(1).map(curve.line)))
#let wedge(radius, from, to, ..style) = trace(((0pt, 0pt), ..bow(radius, from, to), (0pt, 0pt)), ..style)
#let spoke(inner, outer, degrees, stroke) = trace((polar(inner, degrees), polar(outer, degrees)), stroke: stroke)
#let label-at(radius, degrees, body) = {
  let (x, y) = polar(radius, degrees)
  place(dx: x - 1in, dy: y - 0.5in, box(width: 2in, height: 1in, align(center + horizon, body)))
}
#let hub = place(dx: -2pt, dy: -2pt, circle(radius: 2pt, fill: white, stroke: 0.6pt + ink))

// A disc marked in degrees either side of the nose, over whatever `under` draws.
#let protractor(radius, under) = box(width: 2 * radius, height: 2 * radius, place(top + left, dx: radius, dy: radius, {
  under
  trace(bow(radius, 0, 360), stroke: 0.7pt + ink)
  for degrees in range(-175, 181, step: 5) {
    let long = calc.rem(degrees, 15) == 0
    spoke(radius - if long { 8pt } else { 4pt }, radius, degrees, 0.4pt + ink)
    if long { label-at(radius - 15pt, degrees, text(size: 7.5pt, str(calc.abs(degrees)))) }
  }
  spoke(0pt, radius - 24pt, 0, 1pt + ink)
  trace((polar(radius - 22pt, 0), polar(radius - 34pt, 2), polar(radius - 34pt, -2)), fill: ink, stroke: none)
  hub
}))

// A field of fire with a ring at every inch, as long as will fit across the page.
#let fire-arc(half, longest, colour, title) = {
  let inches = calc.min(longest, calc.floor(7.2 / calc.sin(calc.min(half, 90) * 1deg)) / 2)
  let radius = inches * 1in
  let behind = calc.max(0, -calc.cos(half * 1deg)) * radius
  block(width: 100%, height: radius + behind + 4pt, breakable: false, place(top + left, dx: page-width / 2, dy: radius, {
    wedge(radius, -half, half, fill: colour.lighten(92%), stroke: 0.8pt + colour)
    spoke(0pt, radius - 0.5in, 0, (paint: colour, thickness: 0.4pt, dash: "dashed"))
    for inch in range(1, calc.ceil(inches)) {
      trace(bow(inch * 1in, -half, half), stroke: 0.4pt + colour)
      for side in (-1, 1) { label-at(inch * 1in - 7pt, side * half * 0.6, text(size: 9pt, fill: colour)[#inch″]) }
    }
    label-at(radius - 0.25in, 0, text(fill: colour, title))
    hub
  }))
}

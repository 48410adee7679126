// The tail chase's own page, with only those of its rules that are in force.
#import "/print/common.typ": *
#import "/print/pieces.typ": *

#let chase = contents.tailchase
#let hit-names = (engine: [Engine], controls: [Controls], pilot: [Pilot wounded])

#let turns(bands) = if bands == () [none] else { bands.map(((_, up-to, cost)) => [#up-to° for #cost″]).join(", ") }
#let marker(title, note, colour) = box(width: 100%, height: 100%, inset: 3pt, fill: colour.lighten(88%), align(center + horizon, {
  set par(leading: 3pt)
  text(size: 10pt, weight: "bold", fill: colour, title)
  linebreak()
  text(size: 7pt, note)
}))

#let tail-chase-page() = {
  let clauses = data.clauses.filter(clause => clause.id in ("A1", "A2", "A3", "A4"))
  if clauses == () { return }
  leaf([The tail chase #text(size: 10pt)[#tag("house") House rules]])
  set text(size: 9pt)
  for clause in clauses { block[*#clause.id* #clause.text] }
  let columns = (
    (true, [Type], kind => fitted(kind.called)),
    (true, [Turns, up to], kind => turns(kind.bands)),
    (chase.tailing, [Tailed: one turn], kind => turns(kind.tailed)),
    (chase.critical_hits, [Controls hit], kind => turns(kind.controls_hit)),
    (chase.critical_hits, [Engine hit], kind => [moves #kind.engine_hit″]),
  ).filter(column => column.first())
  table(
    columns: (0.9in, 1fr, ..(auto,) * (columns.len() - 2)), stroke: (x: none, y: 0.3pt + faint), inset: 4pt, fill: (_, y) => if y == 0 { tint },
    table.header(..columns.map(column => column.at(1))),
    ..for kind in contents.types { columns.map(column => column.last()(kind)) },
  )
  let markers = ()
  if chase.tailing { markers += (marker([Tailed], [one turn, this round], navy),) * 8 }
  if chase.critical_hits {
    figures(..chase.criticals.enumerate().map(((at, hit)) => ([Critical hit: #(at + 1)], hit-names.at(hit))))
    let effects = (
      engine: [move #chase.engine_loss″ less, down to #chase.engine_least″],
      controls: [no turn over #chase.controls_turn°],
      pilot: [skill #chase.wound_skill less],
    )
    for hit in chase.criticals.dedup() { markers += (marker(hit-names.at(hit), effects.at(hit), oxblood),) * 8 }
  }
  v(8pt)
  cut-out(markers, 0.9in, 0.62in)
}

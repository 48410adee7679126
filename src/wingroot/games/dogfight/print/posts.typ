// A post's picture, counter and record sheet.
#import "/print/common.typ": *
#import "/print/pieces.typ": *

#let drawings = (
  balloon: "<path d='M-22-9L-38-22-40-6ZM-22 9L-38 22-40 6Z' fill='#b8a56e'/><ellipse rx='38' ry='16' fill='#dccb96'/>
    <path d='M-38 0H38M-18-14Q-23 0-18 14M0-16V16M18-14Q23 0 18 14' fill='none' stroke-width='.6'/>",
  archie: "<circle r='25' fill='#d8cfae'/><circle r='25' fill='none' stroke='#a8946a' stroke-width='9' stroke-dasharray='11 2'/>
    <path d='M-14-14L14 14M-14 14L14-14' stroke-width='3'/><circle r='8' fill='#6d7059'/><path d='M0 0L30-22' stroke-width='5'/>",
)
#let post-picture(kind, size) = image(width: size, format: "svg", bytes(
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-44 -44 88 88' stroke='#2b2419'>" + drawings.at(kind) + "</svg>",
))

#let post-counter(piece) = {
  let (post, colour) = (piece.aircraft, sides.at(piece.colour))
  block(width: 100%, height: 100%, fill: colour.lighten(90%), stroke: 0.3pt + luma(55%), {
    place(center + horizon, post-picture(post.post.kind, 1in))
    centre-point
    place(bottom + center, dy: -4pt, block(width: 90%, fitted(text(size: 8pt, weight: "bold", fill: colour, post.name))))
  })
}

#let post-sheet(scenario, piece) = {
  let post = piece.aircraft
  set block(spacing: 5pt)
  grid(columns: (1fr, 0.42in), column-gutter: 6pt, align: horizon, {
    fitted[#text(size: 13pt, weight: "bold", post.name) #tag("house")]
    block(fitted(text(size: 8.5pt, fill: faint)[#scenario.name: #scenario.layout.table.sides.at(post.side)]))
  }, post-picture(post.post.kind, 0.42in))
  figures(([Guns], [#post.post.guns]), ([Skill], [#piece.skill]), ([Worth], [#piece.worth]))
  set text(size: 8.5pt)
  set par(leading: 2pt)
  grid(
    columns: (58pt, 1fr), row-gutter: 2.5pt, align: horizon,
    [*Structure #post.structure*], boxes(post.structure),
    ..for gun in range(post.post.guns) { ([Gun #(gun + 1)], boxes(post.front_bursts)) },
  )
}

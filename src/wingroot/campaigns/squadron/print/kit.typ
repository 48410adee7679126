#import "/print/common.typ": *
#import "/print/pieces.typ": blank, sides
#show: kit

#let rules = contents.rules
#let ruled = 0.4pt + faint
#let small(body) = text(size: 8pt, fill: faint, body)
#let tick = boxes(1, size: 8pt)

#for (side, (nation, pilots)) in contents.squadrons.enumerate() {
  leaf([The #nation squadron], note: [#tag("house") Q1 to Q4. Under each mission write F if he flew it, or cross it out if he must miss it.
    Skill is #rules.skill.novice for a novice, #rules.skill.blooded for a blooded pilot and #rules.skill.ace at #rules.skill.ace_kills kills;
    take off #rules.skill.tired_loss if he has an F in the last #rules.skill.tired_for. A lost pilot's replacement goes on the row below.])
  let missions = contents.times.len()
  let kills(count) = range(calc.max(12, count)).map(at => box(width: 7pt, height: 7pt, stroke: 0.4pt, fill: if at < count { ink })).join(h(1pt) + sym.zws)
  let cells = contents.times.map(times => table.cell(fill: if times > 1 { tint })[])
  table(
    columns: (16pt, 92pt, 56pt, 102pt, ..(1fr,) * missions),
    rows: (auto, 34pt),
    align: horizon,
    inset: 3pt,
    stroke: ruled,
    table.header([], [*Pilot*], [*Flies*], [*Kills*], ..range(missions).map(at => align(center, text(size: calc.min(9, 150 / missions) * 1pt)[#(at + 1)]))),
    ..pilots.enumerate(start: 1).map(((number, pilot)) => (
      table.hline(stroke: 1pt + sides.at(side)),
      table.cell(rowspan: 3, align: center, strong[#number]),
      [#small(pilot.rank) \ #strong(pilot.name)], table.cell(rowspan: 3, align: top, pad(top: 10pt, pilot.aircraft)), kills(pilot.kills), cells,
      ([], kills(0), cells) * 2,
    )).flatten(),
  )
}

#leaf("Missions", note: [#tag("house") Q6 to Q12. Roll a d6 for the patrol and another for the job. Inches are from the attacker's edge, and then from the north.])
#{
  set text(size: 9pt)
  table(
    columns: (auto, auto, auto, auto, auto, 1fr, auto),
    align: horizon,
    stroke: (x, y) => (bottom: ruled),
    ..("d6", "Mission", "Places", "Lines", "Target", "Task", "Worth").map(strong),
    ..contents.missions.flatten(),
  )
}
== A pilot who is down (Q17)
#table(
  columns: (auto, ..(1fr,) * 6),
  align: (left, ..(center,) * 6),
  stroke: (x, y) => (bottom: ruled),
  [*d6*], ..range(1, 7).map(face => strong[#face]),
  [On his own side], ..rules.fates.own_side,
  [On the enemy's], ..rules.fates.enemy_side,
)
#text(size: 9pt)[He misses #rules.misses.shaken if shaken, #rules.misses.wounded if wounded and #rules.misses.walks_back if he walks back.
  The enemy scores #rules.scores.down for him, or #rules.scores.lost if he is killed or captured, or #rules.scores.ace if he was then an ace (Q19).]

== The tour
#table(
  columns: (auto, 1fr, 2fr, 1fr, 1fr, 1fr, 2fr),
  inset: (y: 6pt),
  stroke: ruled,
  fill: (x, y) => if y > 0 and contents.times.at(y - 1) > 1 { tint },
  table.header(..("No.", "Attacker", "Mission", "British", "German", "Front", "Afterwards").map(strong)),
  ..contents.times.enumerate(start: 1).map(((number, times)) => (
    [#number #if times > 1 { small[×#times] }], ([],) * 5, if number in rules.tour.refits { small[New aircraft (Q21)] } else { [] },
  )).flatten(),
)

#leaf("The front", note: [#tag("house") Q20 and Q22. Start a counter on 0. British scores move it up, and German scores down. A point is #rules.tour.yards yards.])
#let grade(points) = if points >= rules.grades.breakthrough { 2 } else if points >= rules.grades.advance { 1 } else { 0 }
#let square(side, points) = grid.cell(fill: sides.at(side).lighten(92% - 10% * grade(points)), {
  text(size: 13pt)[#("+", "−").at(side)#points]
  if points == 1 or grade(points) != grade(points - 1) { linebreak(); text(size: 7.5pt, contents.grades.at(grade(points)).first()) }
})
#let reach = 60
#let half(side) = range(1, reach + 1).chunks(10).map(row => row.map(points => square(side, points)))
#grid(
  columns: (1fr,) * 10,
  rows: 48pt,
  align: center + horizon,
  stroke: ruled,
  ..half(0).rev().flatten(),
  grid.cell(colspan: 10, text(size: 14pt)[#text(fill: navy)[↑ British gains] #h(1fr) *0* · the old front line #h(1fr) #text(fill: oxblood)[German gains ↓]], inset: 12pt),
  ..half(1).flatten(),
)

#leaf("Report slips", note: [#tag("house") Q16. One for each mission fought on a real table. Type it into the mess, or score it by hand.])
#let slip = pad(9pt, {
  set text(size: 8.5pt)
  block(below: 9pt)[#text(size: 12pt, smallcaps[Combat report]) #h(6pt) #blank("No.") #h(4pt) #blank("Mission")]
  block(below: 6pt)[#tick Task done #h(1fr) #tick Defender's raid done]
  table(
    columns: (1fr, ..(27pt,) * 6),
    rows: (auto, 126pt / contents.report_rows),
    inset: 2pt,
    align: center + horizon,
    stroke: ruled,
    ..("Pilot", "Kills", "Home", "Damaged", "Down, own side", "Down, enemy's", "Trench target").map(label => text(size: 6pt, label)),
    ..([], [], ..(tick,) * 5) * contents.report_rows,
  )
})
#cut-out((slip,) * 6, 3.7in, 2.95in)

//! temp
use super::attempt::{Attempt, Method, knob};
use super::overlay::Width;
use super::problem::Problem;
use super::standings::{Entry, Standings};
use crate::error::Result;

pub(super) fn search(problem: &Problem, standings: &mut Standings) -> Result<()> {
    let list = |name: &str, default: &str| -> Vec<f64> {
        std::env::var(name).unwrap_or(default.into()).split(',').filter_map(|v| v.parse().ok()).collect()
    };
    eprintln!(
        "order {} bound {} {}",
        problem.network.action.order(),
        problem.bound.time.0,
        problem.bound.limit
    );
    for c in list("C", "1,2,4,8") {
        for w in list("W", "6") {
            let mut methods: Vec<Method> = list("D", "0.003,0.03,0.3")
                .into_iter()
                .map(|depth_price| Method::Priced { depth_price, is_joint: knob("J", 0.0) > 0.0 })
                .collect();
            methods.extend(list("E", "").into_iter().map(|thrift| Method::Earliest { thrift }));
            for method in methods {
                let width = if w == 0.0 { Width::All } else { Width::Far(w as usize) };
                let attempt = Attempt {
                    width,
                    chunks: c as usize * problem.collective.gpus,
                    method,
                    routing_passes: knob("RP", 6.0) as usize,
                    timing_passes: knob("TP", 4.0) as usize,
                    seed: knob("SEED", 0.0) as u64,
                };
                let t = std::time::Instant::now();
                let schedule = attempt.run(problem, &problem.stop).unwrap();
                let f = schedule.finish().0;
                let entry = Entry::new(problem, schedule, attempt.stage());
                eprintln!(
                    "c{c} w{w} {method:?}: {f:.3} {:.4} {:?} {}",
                    f / problem.bound.time.0,
                    t.elapsed(),
                    entry.as_ref().map_or_else(|e| e.to_string(), |e| format!("{:.2}", e.score / e.finish))
                );
                standings.enter(entry);
            }
        }
    }
    Ok(())
}

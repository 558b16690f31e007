use super::*;
use crate::base::Cancel;

const EXACT: Budget = Budget { nodes: 1000, termination: Termination::Gap(0.0) };

/// Items worth 5, 4 and 3 that weigh 4, 3 and 2.
fn knapsack(domain: Domain, sense: Sense, room: f64) -> Model {
    let mut model = Model::default();
    let items = [(5.0, 4.0), (4.0, 3.0), (3.0, 2.0)].into_iter().enumerate();
    let terms = items
        .map(|(item, (worth, weight))| (model.variable(Label::new("take", [item]), domain, -worth), weight))
        .collect();
    model.row(Label::new("room", []), terms, sense, room);
    model
}

fn answer(model: &Model) -> Answer {
    solve(model, EXACT, None, &Stop::default()).unwrap()
}

#[test]
fn finds_the_whole_and_the_fractional_optimum() {
    let whole = answer(&knapsack(Domain::Binary, Sense::AtMost, 6.0));
    assert_eq!(whole, Answer::Found(Point(vec![1.0, 0.0, 1.0])));
    let fractional = answer(&knapsack(Domain::Fraction, Sense::AtMost, 6.0));
    assert_eq!(fractional, Answer::Found(Point(vec![0.25, 1.0, 1.0])));
}

#[test]
fn proves_infeasibility() {
    assert_eq!(answer(&knapsack(Domain::Binary, Sense::Equal, 8.0)), Answer::Infeasible);
    assert_eq!(answer(&knapsack(Domain::Fraction, Sense::Equal, 10.0)), Answer::Infeasible);
}

#[test]
fn decides_a_model_without_variables() {
    let mut model = Model::default();
    assert_eq!(answer(&model), Answer::Found(Point(Vec::new())));
    model.row(Label::new("impossible", []), Vec::new(), Sense::Equal, 1.0);
    assert_eq!(answer(&model), Answer::Infeasible);
}

#[test]
fn believes_no_point_that_breaks_the_model() {
    let model = knapsack(Domain::Binary, Sense::AtMost, 6.0);
    let wrong =
        [vec![0.25, 1.0, 1.0], vec![1.0, 1.0, 0.0], vec![0.0, 0.0, 2.0], vec![f64::NAN; 3], vec![0.0]];
    for values in wrong {
        assert_eq!(model.accept(Point(values)), None);
    }
    assert_eq!(model.accept(Point(vec![1.0 - 1e-8, 1e-8, 1.0])), Some(Point(vec![1.0, 0.0, 1.0])));
}

#[test]
fn refuses_numbers_that_would_abort_the_solver() {
    for room in [f64::NAN, f64::INFINITY, 1e30] {
        let model = knapsack(Domain::Binary, Sense::AtMost, room);
        let error = solve(&model, EXACT, None, &Stop::default()).unwrap_err();
        assert!(error.to_string().contains("`room`"), "{error}");
    }
}

#[test]
fn starts_nothing_once_stopped_and_names_a_missing_worker() {
    let model = knapsack(Domain::Binary, Sense::AtMost, 6.0);
    let folder = tempfile::tempdir().unwrap();
    let worker = folder.path().join("absent");
    let cancel = Cancel::default();
    let stop = Stop::new(cancel.clone(), None);
    let error = solve(&model, EXACT, Some(&worker), &stop).unwrap_err().to_string();
    assert!(error.contains("absent` can't start"), "{error}");
    cancel.cancel();
    assert_eq!(solve(&model, EXACT, Some(&worker), &stop).unwrap(), Answer::Undecided);
}

#[test]
fn writes_both_formats() {
    let mut model = Model::default();
    let send = model.variable(Label::new("send", [1, 2]), Domain::Binary, -1.5);
    let hold = model.variable(Label::new("hold", [1]), Domain::Fraction, 0.0);
    model.row(Label::new("link", [7]), vec![(send, 2.0), (hold, -1.0)], Sense::AtMost, 1.0);
    let text = |name: &str| {
        let mut bytes = Vec::new();
        model.write(ModelFormat::of(Path::new(name)).unwrap(), &mut bytes).unwrap();
        String::from_utf8(bytes).unwrap()
    };
    assert_eq!(
        text("a.LP"),
        "Minimize\n cost: - 1.5 send_1_2 + 0.0 hold_1\nSubject To\n link_7: + 2.0 send_1_2 - 1.0 hold_1 <= 1.0\n\
         Bounds\n hold_1 <= 1\nBinaries\n send_1_2\nEnd\n"
    );
    assert_eq!(
        text("a.mps"),
        "NAME flowcoll FREE\nROWS\n N cost\n L link_7\nCOLUMNS\n send_1_2 cost -1.5\n send_1_2 link_7 2.0\n \
         hold_1 cost 0.0\n hold_1 link_7 -1.0\nRHS\n rhs link_7 1.0\nBOUNDS\n BV bound send_1_2\n \
         UP bound hold_1 1\nENDATA\n"
    );
    assert!(ModelFormat::of(Path::new("a.txt")).is_err());
}

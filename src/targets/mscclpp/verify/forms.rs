//! The operands that each data operation takes.

use crate::targets::mscclpp::plan::OpName;

/// Where an operand must lie, and whether it is in packet form.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Local,
    LocalPacket,
    Remote,
    RemotePacket,
    Switch,
    SwitchPacket,
}

/// The forms of the first operands, and that of any number more.
pub(super) type Side = (&'static [Form], Option<Form>);

/// The sources and the destinations, of an operation that moves data.
pub(super) fn signature(name: OpName) -> Option<[Side; 2]> {
    use Form::*;
    const ONE: Side = (&[Local], None);
    const SOME: Side = (&[Local], Some(Local));
    const WITH_PEERS: Side = (&[Local], Some(Remote));
    const WITH_PACKETS: Side = (&[Local], Some(LocalPacket));
    const TO_PEERS: Side = (&[RemotePacket], Some(RemotePacket));
    Some(match name {
        OpName::Copy => [ONE, ONE],
        OpName::Put | OpName::Pws | OpName::Pwsf => [SOME, (&[Remote], Some(Remote))],
        OpName::Re => [SOME, ONE],
        OpName::Res => [SOME, WITH_PEERS],
        OpName::Rre => [WITH_PEERS, ONE],
        OpName::Rres => [WITH_PEERS, WITH_PEERS],
        OpName::Glres => [(&[Switch], None), (&[Switch], None)],
        OpName::Gstore => [ONE, (&[Switch], None)],
        OpName::Gstorepkt => [(&[LocalPacket], None), (&[SwitchPacket], None)],
        OpName::Ppkt => [SOME, TO_PEERS],
        OpName::Rppkt => [(&[LocalPacket], Some(LocalPacket)), TO_PEERS],
        OpName::Cpkt => [ONE, (&[LocalPacket], None)],
        OpName::Upkt => [(&[LocalPacket], None), ONE],
        OpName::Repkt => [WITH_PACKETS, ONE],
        OpName::Respkt => [WITH_PACKETS, (&[Local], Some(RemotePacket))],
        OpName::Recpkt => [WITH_PACKETS, (&[Local, LocalPacket], None)],
        OpName::Recspkt => [WITH_PACKETS, (&[Local, LocalPacket], Some(RemotePacket))],
        _ => return None,
    })
}

impl Form {
    pub fn is_packet(self) -> bool {
        matches!(self, Self::LocalPacket | Self::RemotePacket | Self::SwitchPacket)
    }

    /// The key that an operand of this form has.
    pub fn key(self) -> &'static str {
        match self {
            Self::Local | Self::LocalPacket => "type",
            Self::Remote | Self::RemotePacket => "buffer_id",
            Self::Switch | Self::SwitchPacket => "switch_channel_id",
        }
    }
}

<algo name="flowcoll-allreduce-dgx-a100" proto="LL" nchannels="2" nchunksperloop="16" ngpus="8" coll="allreduce" inplace="1" outofplace="0" minBytes="8192" maxBytes="131073">
 <gpu id="0" i_chunks="16" o_chunks="16" s_chunks="0">
  <tb id="0" send="1" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="26" deps="0" hasdep="0"/>
  </tb>
  <tb id="1" send="1" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="21" deps="0" hasdep="0"/>
  </tb>
  <tb id="2" send="2" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="26" deps="0" hasdep="0"/>
  </tb>
  <tb id="3" send="2" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="21" deps="0" hasdep="0"/>
  </tb>
  <tb id="4" send="3" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="26" deps="0" hasdep="0"/>
  </tb>
  <tb id="5" send="3" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="21" deps="0" hasdep="0"/>
  </tb>
  <tb id="6" send="4" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="8" dstbuf="i" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="26" deps="0" hasdep="0"/>
  </tb>
  <tb id="7" send="4" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="9" dstbuf="i" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="21" deps="0" hasdep="0"/>
  </tb>
  <tb id="8" send="5" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="10" dstbuf="i" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="26" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="5" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="11" dstbuf="i" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="21" deps="0" hasdep="0"/>
  </tb>
  <tb id="10" send="6" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="12" dstbuf="i" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="26" deps="0" hasdep="0"/>
  </tb>
  <tb id="11" send="6" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="13" dstbuf="i" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="21" deps="0" hasdep="0"/>
  </tb>
  <tb id="12" send="7" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="14" dstbuf="i" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="26" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="7" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="15" dstbuf="i" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="21" deps="0" hasdep="0"/>
  </tb>
  <tb id="14" send="-1" recv="1" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="22" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="0" deps="0" hasdep="0"/>
  </tb>
  <tb id="15" send="-1" recv="1" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="19" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="16" send="-1" recv="2" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="18" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="17" send="-1" recv="2" chan="1">
   <step s="0" type="rrc" srcbuf="i" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="3" deps="0" hasdep="0"/>
  </tb>
  <tb id="18" send="-1" recv="3" chan="0">
   <step s="0" type="rrc" srcbuf="i" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="4" deps="0" hasdep="0"/>
  </tb>
  <tb id="19" send="-1" recv="3" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="27" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="5" deps="0" hasdep="0"/>
  </tb>
  <tb id="20" send="-1" recv="4" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="14" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="6" deps="0" hasdep="0"/>
  </tb>
  <tb id="21" send="-1" recv="4" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="23" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="7" deps="0" hasdep="0"/>
  </tb>
  <tb id="22" send="-1" recv="5" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="16" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="8" deps="0" hasdep="0"/>
  </tb>
  <tb id="23" send="-1" recv="5" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="15" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="9" deps="0" hasdep="0"/>
  </tb>
  <tb id="24" send="-1" recv="6" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="20" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="10" deps="0" hasdep="0"/>
  </tb>
  <tb id="25" send="-1" recv="6" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="17" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="11" deps="0" hasdep="0"/>
  </tb>
  <tb id="26" send="-1" recv="7" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="24" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="12" deps="0" hasdep="0"/>
  </tb>
  <tb id="27" send="-1" recv="7" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="25" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="13" deps="0" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="1" i_chunks="16" o_chunks="16" s_chunks="0">
  <tb id="0" send="-1" recv="0" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="26" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="1" send="-1" recv="0" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="27" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="3" deps="0" hasdep="0"/>
  </tb>
  <tb id="2" send="0" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="0" deps="0" hasdep="0"/>
  </tb>
  <tb id="3" send="0" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="23" deps="0" hasdep="0"/>
  </tb>
  <tb id="4" send="2" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="0" deps="0" hasdep="0"/>
  </tb>
  <tb id="5" send="2" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="23" deps="0" hasdep="0"/>
  </tb>
  <tb id="6" send="3" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="0" deps="0" hasdep="0"/>
  </tb>
  <tb id="7" send="3" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="23" deps="0" hasdep="0"/>
  </tb>
  <tb id="8" send="4" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="8" dstbuf="i" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="0" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="4" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="9" dstbuf="i" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="23" deps="0" hasdep="0"/>
  </tb>
  <tb id="10" send="5" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="10" dstbuf="i" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="0" deps="0" hasdep="0"/>
  </tb>
  <tb id="11" send="5" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="11" dstbuf="i" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="23" deps="0" hasdep="0"/>
  </tb>
  <tb id="12" send="6" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="12" dstbuf="i" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="0" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="6" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="13" dstbuf="i" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="23" deps="0" hasdep="0"/>
  </tb>
  <tb id="14" send="7" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="14" dstbuf="i" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="0" deps="0" hasdep="0"/>
  </tb>
  <tb id="15" send="7" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="15" dstbuf="i" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="23" deps="0" hasdep="0"/>
  </tb>
  <tb id="16" send="-1" recv="2" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="24" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="4" deps="0" hasdep="0"/>
  </tb>
  <tb id="17" send="-1" recv="2" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="21" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="5" deps="0" hasdep="0"/>
  </tb>
  <tb id="18" send="-1" recv="3" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="20" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="6" deps="0" hasdep="0"/>
  </tb>
  <tb id="19" send="-1" recv="3" chan="1">
   <step s="0" type="rrc" srcbuf="i" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="7" deps="0" hasdep="0"/>
  </tb>
  <tb id="20" send="-1" recv="4" chan="0">
   <step s="0" type="rrc" srcbuf="i" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="8" deps="0" hasdep="0"/>
  </tb>
  <tb id="21" send="-1" recv="4" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="1" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="9" deps="0" hasdep="0"/>
  </tb>
  <tb id="22" send="-1" recv="5" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="16" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="10" deps="0" hasdep="0"/>
  </tb>
  <tb id="23" send="-1" recv="5" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="25" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="11" deps="0" hasdep="0"/>
  </tb>
  <tb id="24" send="-1" recv="6" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="18" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="12" deps="0" hasdep="0"/>
  </tb>
  <tb id="25" send="-1" recv="6" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="17" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="13" deps="0" hasdep="0"/>
  </tb>
  <tb id="26" send="-1" recv="7" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="22" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="14" deps="0" hasdep="0"/>
  </tb>
  <tb id="27" send="-1" recv="7" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="19" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="15" deps="0" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="2" i_chunks="16" o_chunks="16" s_chunks="0">
  <tb id="0" send="-1" recv="0" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="24" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="4" deps="0" hasdep="0"/>
  </tb>
  <tb id="1" send="-1" recv="0" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="21" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="5" deps="0" hasdep="0"/>
  </tb>
  <tb id="2" send="-1" recv="1" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="0" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="6" deps="0" hasdep="0"/>
  </tb>
  <tb id="3" send="-1" recv="1" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="1" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="7" deps="0" hasdep="0"/>
  </tb>
  <tb id="4" send="0" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="5" send="0" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="25" deps="0" hasdep="0"/>
  </tb>
  <tb id="6" send="1" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="7" send="1" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="25" deps="0" hasdep="0"/>
  </tb>
  <tb id="8" send="3" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="3" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="25" deps="0" hasdep="0"/>
  </tb>
  <tb id="10" send="4" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="8" dstbuf="i" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="11" send="4" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="9" dstbuf="i" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="25" deps="0" hasdep="0"/>
  </tb>
  <tb id="12" send="5" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="10" dstbuf="i" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="5" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="11" dstbuf="i" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="25" deps="0" hasdep="0"/>
  </tb>
  <tb id="14" send="6" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="12" dstbuf="i" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="15" send="6" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="13" dstbuf="i" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="25" deps="0" hasdep="0"/>
  </tb>
  <tb id="16" send="7" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="14" dstbuf="i" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="17" send="7" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="15" dstbuf="i" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="25" deps="0" hasdep="0"/>
  </tb>
  <tb id="18" send="-1" recv="3" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="26" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="8" deps="0" hasdep="0"/>
  </tb>
  <tb id="19" send="-1" recv="3" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="23" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="9" deps="0" hasdep="0"/>
  </tb>
  <tb id="20" send="-1" recv="4" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="22" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="10" deps="0" hasdep="0"/>
  </tb>
  <tb id="21" send="-1" recv="4" chan="1">
   <step s="0" type="rrc" srcbuf="i" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="11" deps="0" hasdep="0"/>
  </tb>
  <tb id="22" send="-1" recv="5" chan="0">
   <step s="0" type="rrc" srcbuf="i" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="12" deps="0" hasdep="0"/>
  </tb>
  <tb id="23" send="-1" recv="5" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="3" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="13" deps="0" hasdep="0"/>
  </tb>
  <tb id="24" send="-1" recv="6" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="18" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="14" deps="0" hasdep="0"/>
  </tb>
  <tb id="25" send="-1" recv="6" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="27" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="15" deps="0" hasdep="0"/>
  </tb>
  <tb id="26" send="-1" recv="7" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="20" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="16" deps="0" hasdep="0"/>
  </tb>
  <tb id="27" send="-1" recv="7" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="19" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="17" deps="0" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="3" i_chunks="16" o_chunks="16" s_chunks="0">
  <tb id="0" send="-1" recv="0" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="22" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="6" deps="0" hasdep="0"/>
  </tb>
  <tb id="1" send="-1" recv="0" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="21" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="7" deps="0" hasdep="0"/>
  </tb>
  <tb id="2" send="-1" recv="1" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="26" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="8" deps="0" hasdep="0"/>
  </tb>
  <tb id="3" send="-1" recv="1" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="23" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="9" deps="0" hasdep="0"/>
  </tb>
  <tb id="4" send="-1" recv="2" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="2" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="10" deps="0" hasdep="0"/>
  </tb>
  <tb id="5" send="-1" recv="2" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="3" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="11" deps="0" hasdep="0"/>
  </tb>
  <tb id="6" send="0" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="4" deps="0" hasdep="0"/>
  </tb>
  <tb id="7" send="0" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="27" deps="0" hasdep="0"/>
  </tb>
  <tb id="8" send="1" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="4" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="1" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="27" deps="0" hasdep="0"/>
  </tb>
  <tb id="10" send="2" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="4" deps="0" hasdep="0"/>
  </tb>
  <tb id="11" send="2" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="27" deps="0" hasdep="0"/>
  </tb>
  <tb id="12" send="4" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="8" dstbuf="i" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="4" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="4" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="9" dstbuf="i" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="27" deps="0" hasdep="0"/>
  </tb>
  <tb id="14" send="5" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="10" dstbuf="i" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="4" deps="0" hasdep="0"/>
  </tb>
  <tb id="15" send="5" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="11" dstbuf="i" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="27" deps="0" hasdep="0"/>
  </tb>
  <tb id="16" send="6" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="12" dstbuf="i" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="4" deps="0" hasdep="0"/>
  </tb>
  <tb id="17" send="6" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="13" dstbuf="i" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="27" deps="0" hasdep="0"/>
  </tb>
  <tb id="18" send="7" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="14" dstbuf="i" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="4" deps="0" hasdep="0"/>
  </tb>
  <tb id="19" send="7" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="15" dstbuf="i" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="27" deps="0" hasdep="0"/>
  </tb>
  <tb id="20" send="-1" recv="4" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="0" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="12" deps="0" hasdep="0"/>
  </tb>
  <tb id="21" send="-1" recv="4" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="25" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="13" deps="0" hasdep="0"/>
  </tb>
  <tb id="22" send="-1" recv="5" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="24" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="14" deps="0" hasdep="0"/>
  </tb>
  <tb id="23" send="-1" recv="5" chan="1">
   <step s="0" type="rrc" srcbuf="i" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="15" deps="0" hasdep="0"/>
  </tb>
  <tb id="24" send="-1" recv="6" chan="0">
   <step s="0" type="rrc" srcbuf="i" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="16" deps="0" hasdep="0"/>
  </tb>
  <tb id="25" send="-1" recv="6" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="5" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="17" deps="0" hasdep="0"/>
  </tb>
  <tb id="26" send="-1" recv="7" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="20" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="18" deps="0" hasdep="0"/>
  </tb>
  <tb id="27" send="-1" recv="7" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="1" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="19" deps="0" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="4" i_chunks="16" o_chunks="16" s_chunks="0">
  <tb id="0" send="-1" recv="0" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="22" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="8" deps="0" hasdep="0"/>
  </tb>
  <tb id="1" send="-1" recv="0" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="3" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="9" deps="0" hasdep="0"/>
  </tb>
  <tb id="2" send="-1" recv="1" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="24" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="10" deps="0" hasdep="0"/>
  </tb>
  <tb id="3" send="-1" recv="1" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="23" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="11" deps="0" hasdep="0"/>
  </tb>
  <tb id="4" send="-1" recv="2" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="0" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="12" deps="0" hasdep="0"/>
  </tb>
  <tb id="5" send="-1" recv="2" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="25" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="13" deps="0" hasdep="0"/>
  </tb>
  <tb id="6" send="-1" recv="3" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="4" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="14" deps="0" hasdep="0"/>
  </tb>
  <tb id="7" send="-1" recv="3" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="5" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="15" deps="0" hasdep="0"/>
  </tb>
  <tb id="8" send="0" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="6" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="0" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="10" send="1" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="6" deps="0" hasdep="0"/>
  </tb>
  <tb id="11" send="1" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="12" send="2" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="6" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="2" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="14" send="3" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="6" deps="0" hasdep="0"/>
  </tb>
  <tb id="15" send="3" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="16" send="5" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="10" dstbuf="i" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="6" deps="0" hasdep="0"/>
  </tb>
  <tb id="17" send="5" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="11" dstbuf="i" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="18" send="6" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="12" dstbuf="i" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="6" deps="0" hasdep="0"/>
  </tb>
  <tb id="19" send="6" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="13" dstbuf="i" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="20" send="7" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="14" dstbuf="i" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="6" deps="0" hasdep="0"/>
  </tb>
  <tb id="21" send="7" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="15" dstbuf="i" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="22" send="-1" recv="5" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="2" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="16" deps="0" hasdep="0"/>
  </tb>
  <tb id="23" send="-1" recv="5" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="27" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="17" deps="0" hasdep="0"/>
  </tb>
  <tb id="24" send="-1" recv="6" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="26" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="18" deps="0" hasdep="0"/>
  </tb>
  <tb id="25" send="-1" recv="6" chan="1">
   <step s="0" type="rrc" srcbuf="i" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="19" deps="0" hasdep="0"/>
  </tb>
  <tb id="26" send="-1" recv="7" chan="0">
   <step s="0" type="rrc" srcbuf="i" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="27" send="-1" recv="7" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="7" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="21" deps="0" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="5" i_chunks="16" o_chunks="16" s_chunks="0">
  <tb id="0" send="-1" recv="0" chan="0">
   <step s="0" type="rrc" srcbuf="i" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="10" deps="0" hasdep="0"/>
  </tb>
  <tb id="1" send="-1" recv="0" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="9" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="11" deps="0" hasdep="0"/>
  </tb>
  <tb id="2" send="-1" recv="1" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="24" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="12" deps="0" hasdep="0"/>
  </tb>
  <tb id="3" send="-1" recv="1" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="5" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="13" deps="0" hasdep="0"/>
  </tb>
  <tb id="4" send="-1" recv="2" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="26" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="14" deps="0" hasdep="0"/>
  </tb>
  <tb id="5" send="-1" recv="2" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="25" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="15" deps="0" hasdep="0"/>
  </tb>
  <tb id="6" send="-1" recv="3" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="2" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="16" deps="0" hasdep="0"/>
  </tb>
  <tb id="7" send="-1" recv="3" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="27" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="17" deps="0" hasdep="0"/>
  </tb>
  <tb id="8" send="-1" recv="4" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="6" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="18" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="-1" recv="4" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="7" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="19" deps="0" hasdep="0"/>
  </tb>
  <tb id="10" send="0" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="8" deps="0" hasdep="0"/>
  </tb>
  <tb id="11" send="0" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="3" deps="0" hasdep="0"/>
  </tb>
  <tb id="12" send="1" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="8" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="1" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="3" deps="0" hasdep="0"/>
  </tb>
  <tb id="14" send="2" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="8" deps="0" hasdep="0"/>
  </tb>
  <tb id="15" send="2" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="3" deps="0" hasdep="0"/>
  </tb>
  <tb id="16" send="3" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="8" deps="0" hasdep="0"/>
  </tb>
  <tb id="17" send="3" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="3" deps="0" hasdep="0"/>
  </tb>
  <tb id="18" send="4" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="8" dstbuf="i" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="8" deps="0" hasdep="0"/>
  </tb>
  <tb id="19" send="4" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="9" dstbuf="i" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="3" deps="0" hasdep="0"/>
  </tb>
  <tb id="20" send="6" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="12" dstbuf="i" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="8" deps="0" hasdep="0"/>
  </tb>
  <tb id="21" send="6" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="13" dstbuf="i" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="3" deps="0" hasdep="0"/>
  </tb>
  <tb id="22" send="7" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="14" dstbuf="i" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="8" deps="0" hasdep="0"/>
  </tb>
  <tb id="23" send="7" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="15" dstbuf="i" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="3" deps="0" hasdep="0"/>
  </tb>
  <tb id="24" send="-1" recv="6" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="4" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="25" send="-1" recv="6" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="1" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="21" deps="0" hasdep="0"/>
  </tb>
  <tb id="26" send="-1" recv="7" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="0" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="22" deps="0" hasdep="0"/>
  </tb>
  <tb id="27" send="-1" recv="7" chan="1">
   <step s="0" type="rrc" srcbuf="i" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="23" deps="0" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="6" i_chunks="16" o_chunks="16" s_chunks="0">
  <tb id="0" send="-1" recv="0" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="2" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="12" deps="0" hasdep="0"/>
  </tb>
  <tb id="1" send="-1" recv="0" chan="1">
   <step s="0" type="rrc" srcbuf="i" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="13" deps="0" hasdep="0"/>
  </tb>
  <tb id="2" send="-1" recv="1" chan="0">
   <step s="0" type="rrc" srcbuf="i" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="14" deps="0" hasdep="0"/>
  </tb>
  <tb id="3" send="-1" recv="1" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="11" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="15" deps="0" hasdep="0"/>
  </tb>
  <tb id="4" send="-1" recv="2" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="26" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="16" deps="0" hasdep="0"/>
  </tb>
  <tb id="5" send="-1" recv="2" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="7" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="17" deps="0" hasdep="0"/>
  </tb>
  <tb id="6" send="-1" recv="3" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="0" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="18" deps="0" hasdep="0"/>
  </tb>
  <tb id="7" send="-1" recv="3" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="27" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="19" deps="0" hasdep="0"/>
  </tb>
  <tb id="8" send="-1" recv="4" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="4" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="-1" recv="4" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="1" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="21" deps="0" hasdep="0"/>
  </tb>
  <tb id="10" send="-1" recv="5" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="8" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="22" deps="0" hasdep="0"/>
  </tb>
  <tb id="11" send="-1" recv="5" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="9" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="23" deps="0" hasdep="0"/>
  </tb>
  <tb id="12" send="0" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="10" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="0" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="5" deps="0" hasdep="0"/>
  </tb>
  <tb id="14" send="1" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="10" deps="0" hasdep="0"/>
  </tb>
  <tb id="15" send="1" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="5" deps="0" hasdep="0"/>
  </tb>
  <tb id="16" send="2" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="10" deps="0" hasdep="0"/>
  </tb>
  <tb id="17" send="2" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="5" deps="0" hasdep="0"/>
  </tb>
  <tb id="18" send="3" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="10" deps="0" hasdep="0"/>
  </tb>
  <tb id="19" send="3" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="5" deps="0" hasdep="0"/>
  </tb>
  <tb id="20" send="4" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="8" dstbuf="i" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="10" deps="0" hasdep="0"/>
  </tb>
  <tb id="21" send="4" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="9" dstbuf="i" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="5" deps="0" hasdep="0"/>
  </tb>
  <tb id="22" send="5" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="10" dstbuf="i" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="10" deps="0" hasdep="0"/>
  </tb>
  <tb id="23" send="5" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="11" dstbuf="i" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="5" deps="0" hasdep="0"/>
  </tb>
  <tb id="24" send="7" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="14" dstbuf="i" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="10" deps="0" hasdep="0"/>
  </tb>
  <tb id="25" send="7" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="15" dstbuf="i" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="5" deps="0" hasdep="0"/>
  </tb>
  <tb id="26" send="-1" recv="7" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="6" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="24" deps="0" hasdep="0"/>
  </tb>
  <tb id="27" send="-1" recv="7" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="3" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="25" deps="0" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="7" i_chunks="16" o_chunks="16" s_chunks="0">
  <tb id="0" send="-1" recv="0" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="8" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="14" deps="0" hasdep="0"/>
  </tb>
  <tb id="1" send="-1" recv="0" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="5" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="15" deps="0" hasdep="0"/>
  </tb>
  <tb id="2" send="-1" recv="1" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="4" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="16" deps="0" hasdep="0"/>
  </tb>
  <tb id="3" send="-1" recv="1" chan="1">
   <step s="0" type="rrc" srcbuf="i" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="17" deps="0" hasdep="0"/>
  </tb>
  <tb id="4" send="-1" recv="2" chan="0">
   <step s="0" type="rrc" srcbuf="i" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="18" deps="0" hasdep="0"/>
  </tb>
  <tb id="5" send="-1" recv="2" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="13" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="19" deps="0" hasdep="0"/>
  </tb>
  <tb id="6" send="-1" recv="3" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="0" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="7" send="-1" recv="3" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="9" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="21" deps="0" hasdep="0"/>
  </tb>
  <tb id="8" send="-1" recv="4" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="2" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="22" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="-1" recv="4" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="1" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="23" deps="0" hasdep="0"/>
  </tb>
  <tb id="10" send="-1" recv="5" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="6" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="24" deps="0" hasdep="0"/>
  </tb>
  <tb id="11" send="-1" recv="5" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="3" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="25" deps="0" hasdep="0"/>
  </tb>
  <tb id="12" send="-1" recv="6" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="10" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="26" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="-1" recv="6" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="11" deps="0" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="27" deps="0" hasdep="0"/>
  </tb>
  <tb id="14" send="0" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="12" deps="0" hasdep="0"/>
  </tb>
  <tb id="15" send="0" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="7" deps="0" hasdep="0"/>
  </tb>
  <tb id="16" send="1" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="12" deps="0" hasdep="0"/>
  </tb>
  <tb id="17" send="1" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="7" deps="0" hasdep="0"/>
  </tb>
  <tb id="18" send="2" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="12" deps="0" hasdep="0"/>
  </tb>
  <tb id="19" send="2" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="7" deps="0" hasdep="0"/>
  </tb>
  <tb id="20" send="3" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="12" deps="0" hasdep="0"/>
  </tb>
  <tb id="21" send="3" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="7" deps="0" hasdep="0"/>
  </tb>
  <tb id="22" send="4" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="8" dstbuf="i" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="12" deps="0" hasdep="0"/>
  </tb>
  <tb id="23" send="4" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="9" dstbuf="i" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="7" deps="0" hasdep="0"/>
  </tb>
  <tb id="24" send="5" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="10" dstbuf="i" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="12" deps="0" hasdep="0"/>
  </tb>
  <tb id="25" send="5" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="11" dstbuf="i" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="7" deps="0" hasdep="0"/>
  </tb>
  <tb id="26" send="6" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="12" dstbuf="i" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="12" deps="0" hasdep="0"/>
  </tb>
  <tb id="27" send="6" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="13" dstbuf="i" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="7" deps="0" hasdep="0"/>
  </tb>
 </gpu>
</algo>

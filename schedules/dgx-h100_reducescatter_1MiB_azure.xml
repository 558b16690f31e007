<algo name="flowcoll-reducescatter-dgx-h100" proto="LL" nchannels="16" nchunksperloop="256" ngpus="8" coll="reducescatter" inplace="1" outofplace="1" minBytes="262144" maxBytes="4194304">
 <gpu id="0" i_chunks="256" o_chunks="32" s_chunks="0">
  <tb id="0" send="2" recv="6" chan="0">
   <step s="0" type="rrs" srcbuf="i" srcoff="128" dstbuf="i" dstoff="128" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="144" dstbuf="i" dstoff="144" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="32" dstbuf="i" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="48" dstbuf="i" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="224" dstbuf="i" dstoff="224" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="240" dstbuf="i" dstoff="240" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="64" dstbuf="i" dstoff="64" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="80" dstbuf="i" dstoff="80" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="1" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="1" deps="7" hasdep="0"/>
  </tb>
  <tb id="1" send="6" recv="2" chan="0">
   <step s="0" type="rrs" srcbuf="i" srcoff="160" dstbuf="i" dstoff="160" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="176" dstbuf="i" dstoff="176" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="96" dstbuf="i" dstoff="96" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="112" dstbuf="i" dstoff="112" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="192" dstbuf="i" dstoff="192" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="208" dstbuf="i" dstoff="208" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="2" send="2" recv="6" chan="1">
   <step s="0" type="rrs" srcbuf="i" srcoff="129" dstbuf="i" dstoff="129" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="145" dstbuf="i" dstoff="145" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="33" dstbuf="i" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="49" dstbuf="i" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="225" dstbuf="i" dstoff="225" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="241" dstbuf="i" dstoff="241" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="65" dstbuf="i" dstoff="65" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="81" dstbuf="i" dstoff="81" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="3" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="3" deps="7" hasdep="0"/>
  </tb>
  <tb id="3" send="6" recv="2" chan="1">
   <step s="0" type="rrs" srcbuf="i" srcoff="161" dstbuf="i" dstoff="161" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="177" dstbuf="i" dstoff="177" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="97" dstbuf="i" dstoff="97" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="113" dstbuf="i" dstoff="113" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="193" dstbuf="i" dstoff="193" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="209" dstbuf="i" dstoff="209" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="4" send="2" recv="6" chan="2">
   <step s="0" type="rrs" srcbuf="i" srcoff="130" dstbuf="i" dstoff="130" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="146" dstbuf="i" dstoff="146" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="34" dstbuf="i" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="50" dstbuf="i" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="226" dstbuf="i" dstoff="226" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="242" dstbuf="i" dstoff="242" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="66" dstbuf="i" dstoff="66" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="82" dstbuf="i" dstoff="82" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="5" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="5" deps="7" hasdep="0"/>
  </tb>
  <tb id="5" send="6" recv="2" chan="2">
   <step s="0" type="rrs" srcbuf="i" srcoff="162" dstbuf="i" dstoff="162" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="178" dstbuf="i" dstoff="178" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="98" dstbuf="i" dstoff="98" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="114" dstbuf="i" dstoff="114" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="194" dstbuf="i" dstoff="194" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="210" dstbuf="i" dstoff="210" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="6" send="2" recv="6" chan="3">
   <step s="0" type="rrs" srcbuf="i" srcoff="131" dstbuf="i" dstoff="131" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="147" dstbuf="i" dstoff="147" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="35" dstbuf="i" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="51" dstbuf="i" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="227" dstbuf="i" dstoff="227" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="243" dstbuf="i" dstoff="243" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="67" dstbuf="i" dstoff="67" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="83" dstbuf="i" dstoff="83" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="7" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="7" deps="7" hasdep="0"/>
  </tb>
  <tb id="7" send="6" recv="2" chan="3">
   <step s="0" type="rrs" srcbuf="i" srcoff="163" dstbuf="i" dstoff="163" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="179" dstbuf="i" dstoff="179" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="99" dstbuf="i" dstoff="99" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="115" dstbuf="i" dstoff="115" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="195" dstbuf="i" dstoff="195" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="211" dstbuf="i" dstoff="211" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="8" send="2" recv="6" chan="4">
   <step s="0" type="rrs" srcbuf="i" srcoff="132" dstbuf="i" dstoff="132" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="148" dstbuf="i" dstoff="148" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="36" dstbuf="i" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="52" dstbuf="i" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="228" dstbuf="i" dstoff="228" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="244" dstbuf="i" dstoff="244" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="68" dstbuf="i" dstoff="68" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="84" dstbuf="i" dstoff="84" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="9" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="9" deps="7" hasdep="0"/>
  </tb>
  <tb id="9" send="6" recv="2" chan="4">
   <step s="0" type="rrs" srcbuf="i" srcoff="164" dstbuf="i" dstoff="164" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="180" dstbuf="i" dstoff="180" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="100" dstbuf="i" dstoff="100" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="116" dstbuf="i" dstoff="116" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="196" dstbuf="i" dstoff="196" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="212" dstbuf="i" dstoff="212" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="10" send="2" recv="6" chan="5">
   <step s="0" type="rrs" srcbuf="i" srcoff="133" dstbuf="i" dstoff="133" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="149" dstbuf="i" dstoff="149" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="37" dstbuf="i" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="53" dstbuf="i" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="229" dstbuf="i" dstoff="229" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="245" dstbuf="i" dstoff="245" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="69" dstbuf="i" dstoff="69" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="85" dstbuf="i" dstoff="85" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="11" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="11" deps="7" hasdep="0"/>
  </tb>
  <tb id="11" send="6" recv="2" chan="5">
   <step s="0" type="rrs" srcbuf="i" srcoff="165" dstbuf="i" dstoff="165" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="181" dstbuf="i" dstoff="181" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="101" dstbuf="i" dstoff="101" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="117" dstbuf="i" dstoff="117" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="197" dstbuf="i" dstoff="197" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="213" dstbuf="i" dstoff="213" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="12" send="2" recv="6" chan="6">
   <step s="0" type="rrs" srcbuf="i" srcoff="134" dstbuf="i" dstoff="134" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="150" dstbuf="i" dstoff="150" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="38" dstbuf="i" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="54" dstbuf="i" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="230" dstbuf="i" dstoff="230" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="246" dstbuf="i" dstoff="246" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="70" dstbuf="i" dstoff="70" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="86" dstbuf="i" dstoff="86" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="13" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="13" deps="7" hasdep="0"/>
  </tb>
  <tb id="13" send="6" recv="2" chan="6">
   <step s="0" type="rrs" srcbuf="i" srcoff="166" dstbuf="i" dstoff="166" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="182" dstbuf="i" dstoff="182" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="102" dstbuf="i" dstoff="102" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="118" dstbuf="i" dstoff="118" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="198" dstbuf="i" dstoff="198" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="214" dstbuf="i" dstoff="214" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="14" send="2" recv="6" chan="7">
   <step s="0" type="rrs" srcbuf="i" srcoff="135" dstbuf="i" dstoff="135" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="151" dstbuf="i" dstoff="151" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="39" dstbuf="i" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="55" dstbuf="i" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="231" dstbuf="i" dstoff="231" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="247" dstbuf="i" dstoff="247" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="71" dstbuf="i" dstoff="71" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="87" dstbuf="i" dstoff="87" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="15" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="15" deps="7" hasdep="0"/>
  </tb>
  <tb id="15" send="6" recv="2" chan="7">
   <step s="0" type="rrs" srcbuf="i" srcoff="167" dstbuf="i" dstoff="167" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="183" dstbuf="i" dstoff="183" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="103" dstbuf="i" dstoff="103" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="119" dstbuf="i" dstoff="119" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="199" dstbuf="i" dstoff="199" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="215" dstbuf="i" dstoff="215" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="16" send="2" recv="6" chan="8">
   <step s="0" type="rrs" srcbuf="i" srcoff="136" dstbuf="i" dstoff="136" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="152" dstbuf="i" dstoff="152" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="40" dstbuf="i" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="56" dstbuf="i" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="232" dstbuf="i" dstoff="232" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="248" dstbuf="i" dstoff="248" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="72" dstbuf="i" dstoff="72" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="88" dstbuf="i" dstoff="88" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="17" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="17" deps="7" hasdep="0"/>
  </tb>
  <tb id="17" send="6" recv="2" chan="8">
   <step s="0" type="rrs" srcbuf="i" srcoff="168" dstbuf="i" dstoff="168" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="184" dstbuf="i" dstoff="184" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="104" dstbuf="i" dstoff="104" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="120" dstbuf="i" dstoff="120" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="200" dstbuf="i" dstoff="200" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="216" dstbuf="i" dstoff="216" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="18" send="2" recv="6" chan="9">
   <step s="0" type="rrs" srcbuf="i" srcoff="137" dstbuf="i" dstoff="137" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="153" dstbuf="i" dstoff="153" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="41" dstbuf="i" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="57" dstbuf="i" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="233" dstbuf="i" dstoff="233" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="249" dstbuf="i" dstoff="249" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="73" dstbuf="i" dstoff="73" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="89" dstbuf="i" dstoff="89" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="19" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="19" deps="7" hasdep="0"/>
  </tb>
  <tb id="19" send="6" recv="2" chan="9">
   <step s="0" type="rrs" srcbuf="i" srcoff="169" dstbuf="i" dstoff="169" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="185" dstbuf="i" dstoff="185" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="105" dstbuf="i" dstoff="105" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="121" dstbuf="i" dstoff="121" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="201" dstbuf="i" dstoff="201" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="217" dstbuf="i" dstoff="217" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="20" send="2" recv="6" chan="10">
   <step s="0" type="rrs" srcbuf="i" srcoff="138" dstbuf="i" dstoff="138" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="154" dstbuf="i" dstoff="154" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="42" dstbuf="i" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="58" dstbuf="i" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="234" dstbuf="i" dstoff="234" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="250" dstbuf="i" dstoff="250" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="74" dstbuf="i" dstoff="74" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="90" dstbuf="i" dstoff="90" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="21" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="21" deps="7" hasdep="0"/>
  </tb>
  <tb id="21" send="6" recv="2" chan="10">
   <step s="0" type="rrs" srcbuf="i" srcoff="170" dstbuf="i" dstoff="170" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="186" dstbuf="i" dstoff="186" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="106" dstbuf="i" dstoff="106" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="122" dstbuf="i" dstoff="122" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="202" dstbuf="i" dstoff="202" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="218" dstbuf="i" dstoff="218" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="22" send="2" recv="6" chan="11">
   <step s="0" type="rrs" srcbuf="i" srcoff="139" dstbuf="i" dstoff="139" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="155" dstbuf="i" dstoff="155" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="43" dstbuf="i" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="59" dstbuf="i" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="235" dstbuf="i" dstoff="235" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="251" dstbuf="i" dstoff="251" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="75" dstbuf="i" dstoff="75" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="91" dstbuf="i" dstoff="91" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="23" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="23" deps="7" hasdep="0"/>
  </tb>
  <tb id="23" send="6" recv="2" chan="11">
   <step s="0" type="rrs" srcbuf="i" srcoff="171" dstbuf="i" dstoff="171" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="187" dstbuf="i" dstoff="187" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="107" dstbuf="i" dstoff="107" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="123" dstbuf="i" dstoff="123" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="203" dstbuf="i" dstoff="203" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="219" dstbuf="i" dstoff="219" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="24" send="2" recv="6" chan="12">
   <step s="0" type="rrs" srcbuf="i" srcoff="140" dstbuf="i" dstoff="140" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="156" dstbuf="i" dstoff="156" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="44" dstbuf="i" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="60" dstbuf="i" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="236" dstbuf="i" dstoff="236" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="252" dstbuf="i" dstoff="252" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="76" dstbuf="i" dstoff="76" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="92" dstbuf="i" dstoff="92" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="25" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="25" deps="7" hasdep="0"/>
  </tb>
  <tb id="25" send="6" recv="2" chan="12">
   <step s="0" type="rrs" srcbuf="i" srcoff="172" dstbuf="i" dstoff="172" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="188" dstbuf="i" dstoff="188" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="108" dstbuf="i" dstoff="108" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="124" dstbuf="i" dstoff="124" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="204" dstbuf="i" dstoff="204" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="220" dstbuf="i" dstoff="220" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="26" send="2" recv="6" chan="13">
   <step s="0" type="rrs" srcbuf="i" srcoff="141" dstbuf="i" dstoff="141" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="157" dstbuf="i" dstoff="157" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="45" dstbuf="i" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="61" dstbuf="i" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="237" dstbuf="i" dstoff="237" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="253" dstbuf="i" dstoff="253" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="77" dstbuf="i" dstoff="77" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="93" dstbuf="i" dstoff="93" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="27" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="27" deps="7" hasdep="0"/>
  </tb>
  <tb id="27" send="6" recv="2" chan="13">
   <step s="0" type="rrs" srcbuf="i" srcoff="173" dstbuf="i" dstoff="173" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="189" dstbuf="i" dstoff="189" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="109" dstbuf="i" dstoff="109" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="125" dstbuf="i" dstoff="125" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="205" dstbuf="i" dstoff="205" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="221" dstbuf="i" dstoff="221" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="28" send="2" recv="6" chan="14">
   <step s="0" type="rrs" srcbuf="i" srcoff="142" dstbuf="i" dstoff="142" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="158" dstbuf="i" dstoff="158" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="46" dstbuf="i" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="62" dstbuf="i" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="238" dstbuf="i" dstoff="238" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="254" dstbuf="i" dstoff="254" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="78" dstbuf="i" dstoff="78" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="94" dstbuf="i" dstoff="94" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="29" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="29" deps="7" hasdep="0"/>
  </tb>
  <tb id="29" send="6" recv="2" chan="14">
   <step s="0" type="rrs" srcbuf="i" srcoff="174" dstbuf="i" dstoff="174" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="190" dstbuf="i" dstoff="190" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="110" dstbuf="i" dstoff="110" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="126" dstbuf="i" dstoff="126" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="206" dstbuf="i" dstoff="206" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="222" dstbuf="i" dstoff="222" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="30" send="2" recv="6" chan="15">
   <step s="0" type="rrs" srcbuf="i" srcoff="143" dstbuf="i" dstoff="143" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="159" dstbuf="i" dstoff="159" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="47" dstbuf="i" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="63" dstbuf="i" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="239" dstbuf="i" dstoff="239" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="255" dstbuf="i" dstoff="255" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="79" dstbuf="i" dstoff="79" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="95" dstbuf="i" dstoff="95" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="31" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="31" deps="7" hasdep="0"/>
  </tb>
  <tb id="31" send="6" recv="2" chan="15">
   <step s="0" type="rrs" srcbuf="i" srcoff="175" dstbuf="i" dstoff="175" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="191" dstbuf="i" dstoff="191" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="111" dstbuf="i" dstoff="111" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="127" dstbuf="i" dstoff="127" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="207" dstbuf="i" dstoff="207" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="223" dstbuf="i" dstoff="223" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
 </gpu>
 <gpu id="1" i_chunks="256" o_chunks="32" s_chunks="0">
  <tb id="0" send="4" recv="7" chan="0">
   <step s="0" type="rrs" srcbuf="i" srcoff="128" dstbuf="i" dstoff="128" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="144" dstbuf="i" dstoff="144" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="32" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="48" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="1" send="7" recv="4" chan="0">
   <step s="0" type="rrs" srcbuf="i" srcoff="160" dstbuf="i" dstoff="160" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="176" dstbuf="i" dstoff="176" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="96" dstbuf="i" dstoff="96" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="112" dstbuf="i" dstoff="112" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="192" dstbuf="i" dstoff="192" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="208" dstbuf="i" dstoff="208" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="16" dstbuf="i" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="64" dstbuf="i" dstoff="64" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="80" dstbuf="i" dstoff="80" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="224" dstbuf="i" dstoff="224" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="240" dstbuf="i" dstoff="240" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="0" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="0" deps="3" hasdep="0"/>
  </tb>
  <tb id="2" send="4" recv="7" chan="1">
   <step s="0" type="rrs" srcbuf="i" srcoff="129" dstbuf="i" dstoff="129" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="145" dstbuf="i" dstoff="145" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="33" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="49" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="3" send="7" recv="4" chan="1">
   <step s="0" type="rrs" srcbuf="i" srcoff="161" dstbuf="i" dstoff="161" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="177" dstbuf="i" dstoff="177" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="97" dstbuf="i" dstoff="97" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="113" dstbuf="i" dstoff="113" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="193" dstbuf="i" dstoff="193" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="209" dstbuf="i" dstoff="209" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="17" dstbuf="i" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="65" dstbuf="i" dstoff="65" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="81" dstbuf="i" dstoff="81" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="225" dstbuf="i" dstoff="225" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="241" dstbuf="i" dstoff="241" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="2" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="2" deps="3" hasdep="0"/>
  </tb>
  <tb id="4" send="4" recv="7" chan="2">
   <step s="0" type="rrs" srcbuf="i" srcoff="130" dstbuf="i" dstoff="130" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="146" dstbuf="i" dstoff="146" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="34" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="50" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="5" send="7" recv="4" chan="2">
   <step s="0" type="rrs" srcbuf="i" srcoff="162" dstbuf="i" dstoff="162" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="178" dstbuf="i" dstoff="178" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="98" dstbuf="i" dstoff="98" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="114" dstbuf="i" dstoff="114" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="194" dstbuf="i" dstoff="194" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="210" dstbuf="i" dstoff="210" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="18" dstbuf="i" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="66" dstbuf="i" dstoff="66" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="82" dstbuf="i" dstoff="82" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="226" dstbuf="i" dstoff="226" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="242" dstbuf="i" dstoff="242" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="4" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="4" deps="3" hasdep="0"/>
  </tb>
  <tb id="6" send="4" recv="7" chan="3">
   <step s="0" type="rrs" srcbuf="i" srcoff="131" dstbuf="i" dstoff="131" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="147" dstbuf="i" dstoff="147" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="35" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="51" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="7" send="7" recv="4" chan="3">
   <step s="0" type="rrs" srcbuf="i" srcoff="163" dstbuf="i" dstoff="163" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="179" dstbuf="i" dstoff="179" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="99" dstbuf="i" dstoff="99" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="115" dstbuf="i" dstoff="115" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="195" dstbuf="i" dstoff="195" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="211" dstbuf="i" dstoff="211" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="19" dstbuf="i" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="67" dstbuf="i" dstoff="67" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="83" dstbuf="i" dstoff="83" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="227" dstbuf="i" dstoff="227" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="243" dstbuf="i" dstoff="243" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="6" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="6" deps="3" hasdep="0"/>
  </tb>
  <tb id="8" send="4" recv="7" chan="4">
   <step s="0" type="rrs" srcbuf="i" srcoff="132" dstbuf="i" dstoff="132" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="148" dstbuf="i" dstoff="148" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="36" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="52" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="9" send="7" recv="4" chan="4">
   <step s="0" type="rrs" srcbuf="i" srcoff="164" dstbuf="i" dstoff="164" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="180" dstbuf="i" dstoff="180" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="100" dstbuf="i" dstoff="100" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="116" dstbuf="i" dstoff="116" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="196" dstbuf="i" dstoff="196" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="212" dstbuf="i" dstoff="212" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="20" dstbuf="i" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="68" dstbuf="i" dstoff="68" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="84" dstbuf="i" dstoff="84" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="228" dstbuf="i" dstoff="228" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="244" dstbuf="i" dstoff="244" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="8" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="8" deps="3" hasdep="0"/>
  </tb>
  <tb id="10" send="4" recv="7" chan="5">
   <step s="0" type="rrs" srcbuf="i" srcoff="133" dstbuf="i" dstoff="133" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="149" dstbuf="i" dstoff="149" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="37" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="53" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="11" send="7" recv="4" chan="5">
   <step s="0" type="rrs" srcbuf="i" srcoff="165" dstbuf="i" dstoff="165" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="181" dstbuf="i" dstoff="181" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="101" dstbuf="i" dstoff="101" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="117" dstbuf="i" dstoff="117" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="197" dstbuf="i" dstoff="197" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="213" dstbuf="i" dstoff="213" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="21" dstbuf="i" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="69" dstbuf="i" dstoff="69" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="85" dstbuf="i" dstoff="85" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="229" dstbuf="i" dstoff="229" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="245" dstbuf="i" dstoff="245" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="10" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="10" deps="3" hasdep="0"/>
  </tb>
  <tb id="12" send="4" recv="7" chan="6">
   <step s="0" type="rrs" srcbuf="i" srcoff="134" dstbuf="i" dstoff="134" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="150" dstbuf="i" dstoff="150" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="38" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="54" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="13" send="7" recv="4" chan="6">
   <step s="0" type="rrs" srcbuf="i" srcoff="166" dstbuf="i" dstoff="166" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="182" dstbuf="i" dstoff="182" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="102" dstbuf="i" dstoff="102" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="118" dstbuf="i" dstoff="118" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="198" dstbuf="i" dstoff="198" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="214" dstbuf="i" dstoff="214" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="22" dstbuf="i" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="70" dstbuf="i" dstoff="70" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="86" dstbuf="i" dstoff="86" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="230" dstbuf="i" dstoff="230" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="246" dstbuf="i" dstoff="246" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="12" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="12" deps="3" hasdep="0"/>
  </tb>
  <tb id="14" send="4" recv="7" chan="7">
   <step s="0" type="rrs" srcbuf="i" srcoff="135" dstbuf="i" dstoff="135" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="151" dstbuf="i" dstoff="151" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="39" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="55" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="15" send="7" recv="4" chan="7">
   <step s="0" type="rrs" srcbuf="i" srcoff="167" dstbuf="i" dstoff="167" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="183" dstbuf="i" dstoff="183" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="103" dstbuf="i" dstoff="103" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="119" dstbuf="i" dstoff="119" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="199" dstbuf="i" dstoff="199" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="215" dstbuf="i" dstoff="215" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="23" dstbuf="i" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="71" dstbuf="i" dstoff="71" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="87" dstbuf="i" dstoff="87" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="231" dstbuf="i" dstoff="231" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="247" dstbuf="i" dstoff="247" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="14" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="14" deps="3" hasdep="0"/>
  </tb>
  <tb id="16" send="4" recv="7" chan="8">
   <step s="0" type="rrs" srcbuf="i" srcoff="136" dstbuf="i" dstoff="136" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="152" dstbuf="i" dstoff="152" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="40" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="56" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="17" send="7" recv="4" chan="8">
   <step s="0" type="rrs" srcbuf="i" srcoff="168" dstbuf="i" dstoff="168" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="184" dstbuf="i" dstoff="184" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="104" dstbuf="i" dstoff="104" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="120" dstbuf="i" dstoff="120" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="200" dstbuf="i" dstoff="200" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="216" dstbuf="i" dstoff="216" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="8" dstbuf="i" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="24" dstbuf="i" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="72" dstbuf="i" dstoff="72" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="88" dstbuf="i" dstoff="88" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="232" dstbuf="i" dstoff="232" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="248" dstbuf="i" dstoff="248" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="16" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="16" deps="3" hasdep="0"/>
  </tb>
  <tb id="18" send="4" recv="7" chan="9">
   <step s="0" type="rrs" srcbuf="i" srcoff="137" dstbuf="i" dstoff="137" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="153" dstbuf="i" dstoff="153" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="41" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="57" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="19" send="7" recv="4" chan="9">
   <step s="0" type="rrs" srcbuf="i" srcoff="169" dstbuf="i" dstoff="169" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="185" dstbuf="i" dstoff="185" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="105" dstbuf="i" dstoff="105" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="121" dstbuf="i" dstoff="121" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="201" dstbuf="i" dstoff="201" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="217" dstbuf="i" dstoff="217" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="9" dstbuf="i" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="25" dstbuf="i" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="73" dstbuf="i" dstoff="73" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="89" dstbuf="i" dstoff="89" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="233" dstbuf="i" dstoff="233" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="249" dstbuf="i" dstoff="249" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="18" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="18" deps="3" hasdep="0"/>
  </tb>
  <tb id="20" send="4" recv="7" chan="10">
   <step s="0" type="rrs" srcbuf="i" srcoff="138" dstbuf="i" dstoff="138" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="154" dstbuf="i" dstoff="154" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="42" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="58" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="21" send="7" recv="4" chan="10">
   <step s="0" type="rrs" srcbuf="i" srcoff="170" dstbuf="i" dstoff="170" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="186" dstbuf="i" dstoff="186" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="106" dstbuf="i" dstoff="106" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="122" dstbuf="i" dstoff="122" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="202" dstbuf="i" dstoff="202" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="218" dstbuf="i" dstoff="218" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="10" dstbuf="i" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="26" dstbuf="i" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="74" dstbuf="i" dstoff="74" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="90" dstbuf="i" dstoff="90" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="234" dstbuf="i" dstoff="234" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="250" dstbuf="i" dstoff="250" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="20" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="20" deps="3" hasdep="0"/>
  </tb>
  <tb id="22" send="4" recv="7" chan="11">
   <step s="0" type="rrs" srcbuf="i" srcoff="139" dstbuf="i" dstoff="139" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="155" dstbuf="i" dstoff="155" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="43" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="59" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="23" send="7" recv="4" chan="11">
   <step s="0" type="rrs" srcbuf="i" srcoff="171" dstbuf="i" dstoff="171" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="187" dstbuf="i" dstoff="187" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="107" dstbuf="i" dstoff="107" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="123" dstbuf="i" dstoff="123" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="203" dstbuf="i" dstoff="203" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="219" dstbuf="i" dstoff="219" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="11" dstbuf="i" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="27" dstbuf="i" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="75" dstbuf="i" dstoff="75" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="91" dstbuf="i" dstoff="91" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="235" dstbuf="i" dstoff="235" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="251" dstbuf="i" dstoff="251" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="22" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="22" deps="3" hasdep="0"/>
  </tb>
  <tb id="24" send="4" recv="7" chan="12">
   <step s="0" type="rrs" srcbuf="i" srcoff="140" dstbuf="i" dstoff="140" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="156" dstbuf="i" dstoff="156" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="44" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="60" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="25" send="7" recv="4" chan="12">
   <step s="0" type="rrs" srcbuf="i" srcoff="172" dstbuf="i" dstoff="172" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="188" dstbuf="i" dstoff="188" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="108" dstbuf="i" dstoff="108" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="124" dstbuf="i" dstoff="124" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="204" dstbuf="i" dstoff="204" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="220" dstbuf="i" dstoff="220" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="12" dstbuf="i" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="28" dstbuf="i" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="76" dstbuf="i" dstoff="76" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="92" dstbuf="i" dstoff="92" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="236" dstbuf="i" dstoff="236" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="252" dstbuf="i" dstoff="252" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="24" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="24" deps="3" hasdep="0"/>
  </tb>
  <tb id="26" send="4" recv="7" chan="13">
   <step s="0" type="rrs" srcbuf="i" srcoff="141" dstbuf="i" dstoff="141" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="157" dstbuf="i" dstoff="157" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="45" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="61" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="27" send="7" recv="4" chan="13">
   <step s="0" type="rrs" srcbuf="i" srcoff="173" dstbuf="i" dstoff="173" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="189" dstbuf="i" dstoff="189" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="109" dstbuf="i" dstoff="109" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="125" dstbuf="i" dstoff="125" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="205" dstbuf="i" dstoff="205" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="221" dstbuf="i" dstoff="221" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="13" dstbuf="i" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="29" dstbuf="i" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="77" dstbuf="i" dstoff="77" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="93" dstbuf="i" dstoff="93" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="237" dstbuf="i" dstoff="237" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="253" dstbuf="i" dstoff="253" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="26" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="26" deps="3" hasdep="0"/>
  </tb>
  <tb id="28" send="4" recv="7" chan="14">
   <step s="0" type="rrs" srcbuf="i" srcoff="142" dstbuf="i" dstoff="142" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="158" dstbuf="i" dstoff="158" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="46" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="62" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="29" send="7" recv="4" chan="14">
   <step s="0" type="rrs" srcbuf="i" srcoff="174" dstbuf="i" dstoff="174" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="190" dstbuf="i" dstoff="190" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="110" dstbuf="i" dstoff="110" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="126" dstbuf="i" dstoff="126" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="206" dstbuf="i" dstoff="206" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="222" dstbuf="i" dstoff="222" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="14" dstbuf="i" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="30" dstbuf="i" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="78" dstbuf="i" dstoff="78" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="94" dstbuf="i" dstoff="94" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="238" dstbuf="i" dstoff="238" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="254" dstbuf="i" dstoff="254" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="28" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="28" deps="3" hasdep="0"/>
  </tb>
  <tb id="30" send="4" recv="7" chan="15">
   <step s="0" type="rrs" srcbuf="i" srcoff="143" dstbuf="i" dstoff="143" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="159" dstbuf="i" dstoff="159" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="47" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="63" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="31" send="7" recv="4" chan="15">
   <step s="0" type="rrs" srcbuf="i" srcoff="175" dstbuf="i" dstoff="175" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="191" dstbuf="i" dstoff="191" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="111" dstbuf="i" dstoff="111" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="127" dstbuf="i" dstoff="127" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="207" dstbuf="i" dstoff="207" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="223" dstbuf="i" dstoff="223" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="15" dstbuf="i" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="31" dstbuf="i" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="79" dstbuf="i" dstoff="79" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="95" dstbuf="i" dstoff="95" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="239" dstbuf="i" dstoff="239" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="255" dstbuf="i" dstoff="255" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="30" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="30" deps="3" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="2" i_chunks="256" o_chunks="32" s_chunks="0">
  <tb id="0" send="7" recv="0" chan="0">
   <step s="0" type="rrs" srcbuf="i" srcoff="128" dstbuf="i" dstoff="128" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="144" dstbuf="i" dstoff="144" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="32" dstbuf="i" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="48" dstbuf="i" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="224" dstbuf="i" dstoff="224" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="240" dstbuf="i" dstoff="240" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="64" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="80" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="1" send="0" recv="7" chan="0">
   <step s="0" type="rrs" srcbuf="i" srcoff="160" dstbuf="i" dstoff="160" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="176" dstbuf="i" dstoff="176" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="96" dstbuf="i" dstoff="96" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="112" dstbuf="i" dstoff="112" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="192" dstbuf="i" dstoff="192" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="208" dstbuf="i" dstoff="208" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="16" dstbuf="i" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="0" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="0" deps="7" hasdep="0"/>
  </tb>
  <tb id="2" send="7" recv="0" chan="1">
   <step s="0" type="rrs" srcbuf="i" srcoff="129" dstbuf="i" dstoff="129" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="145" dstbuf="i" dstoff="145" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="33" dstbuf="i" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="49" dstbuf="i" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="225" dstbuf="i" dstoff="225" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="241" dstbuf="i" dstoff="241" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="65" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="81" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="3" send="0" recv="7" chan="1">
   <step s="0" type="rrs" srcbuf="i" srcoff="161" dstbuf="i" dstoff="161" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="177" dstbuf="i" dstoff="177" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="97" dstbuf="i" dstoff="97" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="113" dstbuf="i" dstoff="113" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="193" dstbuf="i" dstoff="193" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="209" dstbuf="i" dstoff="209" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="17" dstbuf="i" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="2" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="2" deps="7" hasdep="0"/>
  </tb>
  <tb id="4" send="7" recv="0" chan="2">
   <step s="0" type="rrs" srcbuf="i" srcoff="130" dstbuf="i" dstoff="130" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="146" dstbuf="i" dstoff="146" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="34" dstbuf="i" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="50" dstbuf="i" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="226" dstbuf="i" dstoff="226" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="242" dstbuf="i" dstoff="242" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="66" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="82" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="5" send="0" recv="7" chan="2">
   <step s="0" type="rrs" srcbuf="i" srcoff="162" dstbuf="i" dstoff="162" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="178" dstbuf="i" dstoff="178" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="98" dstbuf="i" dstoff="98" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="114" dstbuf="i" dstoff="114" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="194" dstbuf="i" dstoff="194" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="210" dstbuf="i" dstoff="210" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="18" dstbuf="i" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="4" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="4" deps="7" hasdep="0"/>
  </tb>
  <tb id="6" send="7" recv="0" chan="3">
   <step s="0" type="rrs" srcbuf="i" srcoff="131" dstbuf="i" dstoff="131" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="147" dstbuf="i" dstoff="147" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="35" dstbuf="i" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="51" dstbuf="i" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="227" dstbuf="i" dstoff="227" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="243" dstbuf="i" dstoff="243" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="67" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="83" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="7" send="0" recv="7" chan="3">
   <step s="0" type="rrs" srcbuf="i" srcoff="163" dstbuf="i" dstoff="163" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="179" dstbuf="i" dstoff="179" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="99" dstbuf="i" dstoff="99" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="115" dstbuf="i" dstoff="115" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="195" dstbuf="i" dstoff="195" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="211" dstbuf="i" dstoff="211" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="19" dstbuf="i" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="6" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="6" deps="7" hasdep="0"/>
  </tb>
  <tb id="8" send="7" recv="0" chan="4">
   <step s="0" type="rrs" srcbuf="i" srcoff="132" dstbuf="i" dstoff="132" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="148" dstbuf="i" dstoff="148" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="36" dstbuf="i" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="52" dstbuf="i" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="228" dstbuf="i" dstoff="228" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="244" dstbuf="i" dstoff="244" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="68" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="84" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="9" send="0" recv="7" chan="4">
   <step s="0" type="rrs" srcbuf="i" srcoff="164" dstbuf="i" dstoff="164" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="180" dstbuf="i" dstoff="180" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="100" dstbuf="i" dstoff="100" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="116" dstbuf="i" dstoff="116" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="196" dstbuf="i" dstoff="196" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="212" dstbuf="i" dstoff="212" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="20" dstbuf="i" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="8" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="8" deps="7" hasdep="0"/>
  </tb>
  <tb id="10" send="7" recv="0" chan="5">
   <step s="0" type="rrs" srcbuf="i" srcoff="133" dstbuf="i" dstoff="133" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="149" dstbuf="i" dstoff="149" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="37" dstbuf="i" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="53" dstbuf="i" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="229" dstbuf="i" dstoff="229" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="245" dstbuf="i" dstoff="245" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="69" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="85" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="11" send="0" recv="7" chan="5">
   <step s="0" type="rrs" srcbuf="i" srcoff="165" dstbuf="i" dstoff="165" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="181" dstbuf="i" dstoff="181" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="101" dstbuf="i" dstoff="101" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="117" dstbuf="i" dstoff="117" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="197" dstbuf="i" dstoff="197" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="213" dstbuf="i" dstoff="213" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="21" dstbuf="i" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="10" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="10" deps="7" hasdep="0"/>
  </tb>
  <tb id="12" send="7" recv="0" chan="6">
   <step s="0" type="rrs" srcbuf="i" srcoff="134" dstbuf="i" dstoff="134" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="150" dstbuf="i" dstoff="150" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="38" dstbuf="i" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="54" dstbuf="i" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="230" dstbuf="i" dstoff="230" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="246" dstbuf="i" dstoff="246" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="70" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="86" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="13" send="0" recv="7" chan="6">
   <step s="0" type="rrs" srcbuf="i" srcoff="166" dstbuf="i" dstoff="166" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="182" dstbuf="i" dstoff="182" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="102" dstbuf="i" dstoff="102" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="118" dstbuf="i" dstoff="118" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="198" dstbuf="i" dstoff="198" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="214" dstbuf="i" dstoff="214" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="22" dstbuf="i" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="12" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="12" deps="7" hasdep="0"/>
  </tb>
  <tb id="14" send="7" recv="0" chan="7">
   <step s="0" type="rrs" srcbuf="i" srcoff="135" dstbuf="i" dstoff="135" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="151" dstbuf="i" dstoff="151" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="39" dstbuf="i" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="55" dstbuf="i" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="231" dstbuf="i" dstoff="231" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="247" dstbuf="i" dstoff="247" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="71" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="87" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="15" send="0" recv="7" chan="7">
   <step s="0" type="rrs" srcbuf="i" srcoff="167" dstbuf="i" dstoff="167" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="183" dstbuf="i" dstoff="183" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="103" dstbuf="i" dstoff="103" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="119" dstbuf="i" dstoff="119" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="199" dstbuf="i" dstoff="199" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="215" dstbuf="i" dstoff="215" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="23" dstbuf="i" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="14" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="14" deps="7" hasdep="0"/>
  </tb>
  <tb id="16" send="7" recv="0" chan="8">
   <step s="0" type="rrs" srcbuf="i" srcoff="136" dstbuf="i" dstoff="136" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="152" dstbuf="i" dstoff="152" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="40" dstbuf="i" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="56" dstbuf="i" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="232" dstbuf="i" dstoff="232" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="248" dstbuf="i" dstoff="248" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="72" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="88" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="17" send="0" recv="7" chan="8">
   <step s="0" type="rrs" srcbuf="i" srcoff="168" dstbuf="i" dstoff="168" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="184" dstbuf="i" dstoff="184" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="104" dstbuf="i" dstoff="104" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="120" dstbuf="i" dstoff="120" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="200" dstbuf="i" dstoff="200" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="216" dstbuf="i" dstoff="216" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="8" dstbuf="i" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="24" dstbuf="i" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="16" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="16" deps="7" hasdep="0"/>
  </tb>
  <tb id="18" send="7" recv="0" chan="9">
   <step s="0" type="rrs" srcbuf="i" srcoff="137" dstbuf="i" dstoff="137" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="153" dstbuf="i" dstoff="153" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="41" dstbuf="i" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="57" dstbuf="i" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="233" dstbuf="i" dstoff="233" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="249" dstbuf="i" dstoff="249" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="73" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="89" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="19" send="0" recv="7" chan="9">
   <step s="0" type="rrs" srcbuf="i" srcoff="169" dstbuf="i" dstoff="169" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="185" dstbuf="i" dstoff="185" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="105" dstbuf="i" dstoff="105" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="121" dstbuf="i" dstoff="121" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="201" dstbuf="i" dstoff="201" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="217" dstbuf="i" dstoff="217" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="9" dstbuf="i" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="25" dstbuf="i" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="18" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="18" deps="7" hasdep="0"/>
  </tb>
  <tb id="20" send="7" recv="0" chan="10">
   <step s="0" type="rrs" srcbuf="i" srcoff="138" dstbuf="i" dstoff="138" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="154" dstbuf="i" dstoff="154" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="42" dstbuf="i" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="58" dstbuf="i" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="234" dstbuf="i" dstoff="234" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="250" dstbuf="i" dstoff="250" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="74" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="90" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="21" send="0" recv="7" chan="10">
   <step s="0" type="rrs" srcbuf="i" srcoff="170" dstbuf="i" dstoff="170" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="186" dstbuf="i" dstoff="186" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="106" dstbuf="i" dstoff="106" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="122" dstbuf="i" dstoff="122" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="202" dstbuf="i" dstoff="202" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="218" dstbuf="i" dstoff="218" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="10" dstbuf="i" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="26" dstbuf="i" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="20" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="20" deps="7" hasdep="0"/>
  </tb>
  <tb id="22" send="7" recv="0" chan="11">
   <step s="0" type="rrs" srcbuf="i" srcoff="139" dstbuf="i" dstoff="139" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="155" dstbuf="i" dstoff="155" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="43" dstbuf="i" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="59" dstbuf="i" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="235" dstbuf="i" dstoff="235" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="251" dstbuf="i" dstoff="251" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="75" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="91" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="23" send="0" recv="7" chan="11">
   <step s="0" type="rrs" srcbuf="i" srcoff="171" dstbuf="i" dstoff="171" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="187" dstbuf="i" dstoff="187" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="107" dstbuf="i" dstoff="107" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="123" dstbuf="i" dstoff="123" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="203" dstbuf="i" dstoff="203" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="219" dstbuf="i" dstoff="219" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="11" dstbuf="i" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="27" dstbuf="i" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="22" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="22" deps="7" hasdep="0"/>
  </tb>
  <tb id="24" send="7" recv="0" chan="12">
   <step s="0" type="rrs" srcbuf="i" srcoff="140" dstbuf="i" dstoff="140" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="156" dstbuf="i" dstoff="156" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="44" dstbuf="i" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="60" dstbuf="i" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="236" dstbuf="i" dstoff="236" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="252" dstbuf="i" dstoff="252" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="76" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="92" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="25" send="0" recv="7" chan="12">
   <step s="0" type="rrs" srcbuf="i" srcoff="172" dstbuf="i" dstoff="172" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="188" dstbuf="i" dstoff="188" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="108" dstbuf="i" dstoff="108" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="124" dstbuf="i" dstoff="124" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="204" dstbuf="i" dstoff="204" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="220" dstbuf="i" dstoff="220" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="12" dstbuf="i" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="28" dstbuf="i" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="24" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="24" deps="7" hasdep="0"/>
  </tb>
  <tb id="26" send="7" recv="0" chan="13">
   <step s="0" type="rrs" srcbuf="i" srcoff="141" dstbuf="i" dstoff="141" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="157" dstbuf="i" dstoff="157" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="45" dstbuf="i" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="61" dstbuf="i" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="237" dstbuf="i" dstoff="237" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="253" dstbuf="i" dstoff="253" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="77" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="93" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="27" send="0" recv="7" chan="13">
   <step s="0" type="rrs" srcbuf="i" srcoff="173" dstbuf="i" dstoff="173" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="189" dstbuf="i" dstoff="189" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="109" dstbuf="i" dstoff="109" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="125" dstbuf="i" dstoff="125" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="205" dstbuf="i" dstoff="205" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="221" dstbuf="i" dstoff="221" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="13" dstbuf="i" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="29" dstbuf="i" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="26" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="26" deps="7" hasdep="0"/>
  </tb>
  <tb id="28" send="7" recv="0" chan="14">
   <step s="0" type="rrs" srcbuf="i" srcoff="142" dstbuf="i" dstoff="142" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="158" dstbuf="i" dstoff="158" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="46" dstbuf="i" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="62" dstbuf="i" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="238" dstbuf="i" dstoff="238" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="254" dstbuf="i" dstoff="254" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="78" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="94" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="29" send="0" recv="7" chan="14">
   <step s="0" type="rrs" srcbuf="i" srcoff="174" dstbuf="i" dstoff="174" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="190" dstbuf="i" dstoff="190" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="110" dstbuf="i" dstoff="110" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="126" dstbuf="i" dstoff="126" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="206" dstbuf="i" dstoff="206" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="222" dstbuf="i" dstoff="222" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="14" dstbuf="i" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="30" dstbuf="i" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="28" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="28" deps="7" hasdep="0"/>
  </tb>
  <tb id="30" send="7" recv="0" chan="15">
   <step s="0" type="rrs" srcbuf="i" srcoff="143" dstbuf="i" dstoff="143" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="159" dstbuf="i" dstoff="159" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="47" dstbuf="i" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="63" dstbuf="i" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="239" dstbuf="i" dstoff="239" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="255" dstbuf="i" dstoff="255" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrc" srcbuf="i" srcoff="79" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="7" type="rrc" srcbuf="i" srcoff="95" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="31" send="0" recv="7" chan="15">
   <step s="0" type="rrs" srcbuf="i" srcoff="175" dstbuf="i" dstoff="175" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="191" dstbuf="i" dstoff="191" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="111" dstbuf="i" dstoff="111" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="127" dstbuf="i" dstoff="127" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="207" dstbuf="i" dstoff="207" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="223" dstbuf="i" dstoff="223" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="15" dstbuf="i" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="31" dstbuf="i" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrc" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="30" deps="6" hasdep="0"/>
   <step s="9" type="rrc" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="30" deps="7" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="3" i_chunks="256" o_chunks="32" s_chunks="0">
  <tb id="0" send="6" recv="5" chan="0">
   <step s="0" type="rrs" srcbuf="i" srcoff="128" dstbuf="i" dstoff="128" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="144" dstbuf="i" dstoff="144" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="32" dstbuf="i" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="48" dstbuf="i" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="224" dstbuf="i" dstoff="224" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="240" dstbuf="i" dstoff="240" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="64" dstbuf="i" dstoff="64" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="80" dstbuf="i" dstoff="80" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="16" dstbuf="i" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="192" dstbuf="i" dstoff="192" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="208" dstbuf="i" dstoff="208" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="1" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="1" deps="3" hasdep="0"/>
  </tb>
  <tb id="1" send="5" recv="6" chan="0">
   <step s="0" type="rrs" srcbuf="i" srcoff="160" dstbuf="i" dstoff="160" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="176" dstbuf="i" dstoff="176" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="96" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="112" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="2" send="6" recv="5" chan="1">
   <step s="0" type="rrs" srcbuf="i" srcoff="129" dstbuf="i" dstoff="129" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="145" dstbuf="i" dstoff="145" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="33" dstbuf="i" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="49" dstbuf="i" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="225" dstbuf="i" dstoff="225" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="241" dstbuf="i" dstoff="241" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="65" dstbuf="i" dstoff="65" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="81" dstbuf="i" dstoff="81" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="17" dstbuf="i" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="193" dstbuf="i" dstoff="193" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="209" dstbuf="i" dstoff="209" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="3" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="3" deps="3" hasdep="0"/>
  </tb>
  <tb id="3" send="5" recv="6" chan="1">
   <step s="0" type="rrs" srcbuf="i" srcoff="161" dstbuf="i" dstoff="161" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="177" dstbuf="i" dstoff="177" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="97" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="113" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="4" send="6" recv="5" chan="2">
   <step s="0" type="rrs" srcbuf="i" srcoff="130" dstbuf="i" dstoff="130" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="146" dstbuf="i" dstoff="146" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="34" dstbuf="i" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="50" dstbuf="i" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="226" dstbuf="i" dstoff="226" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="242" dstbuf="i" dstoff="242" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="66" dstbuf="i" dstoff="66" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="82" dstbuf="i" dstoff="82" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="18" dstbuf="i" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="194" dstbuf="i" dstoff="194" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="210" dstbuf="i" dstoff="210" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="5" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="5" deps="3" hasdep="0"/>
  </tb>
  <tb id="5" send="5" recv="6" chan="2">
   <step s="0" type="rrs" srcbuf="i" srcoff="162" dstbuf="i" dstoff="162" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="178" dstbuf="i" dstoff="178" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="98" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="114" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="6" send="6" recv="5" chan="3">
   <step s="0" type="rrs" srcbuf="i" srcoff="131" dstbuf="i" dstoff="131" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="147" dstbuf="i" dstoff="147" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="35" dstbuf="i" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="51" dstbuf="i" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="227" dstbuf="i" dstoff="227" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="243" dstbuf="i" dstoff="243" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="67" dstbuf="i" dstoff="67" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="83" dstbuf="i" dstoff="83" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="19" dstbuf="i" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="195" dstbuf="i" dstoff="195" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="211" dstbuf="i" dstoff="211" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="7" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="7" deps="3" hasdep="0"/>
  </tb>
  <tb id="7" send="5" recv="6" chan="3">
   <step s="0" type="rrs" srcbuf="i" srcoff="163" dstbuf="i" dstoff="163" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="179" dstbuf="i" dstoff="179" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="99" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="115" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="8" send="6" recv="5" chan="4">
   <step s="0" type="rrs" srcbuf="i" srcoff="132" dstbuf="i" dstoff="132" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="148" dstbuf="i" dstoff="148" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="36" dstbuf="i" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="52" dstbuf="i" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="228" dstbuf="i" dstoff="228" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="244" dstbuf="i" dstoff="244" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="68" dstbuf="i" dstoff="68" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="84" dstbuf="i" dstoff="84" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="20" dstbuf="i" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="196" dstbuf="i" dstoff="196" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="212" dstbuf="i" dstoff="212" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="9" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="9" deps="3" hasdep="0"/>
  </tb>
  <tb id="9" send="5" recv="6" chan="4">
   <step s="0" type="rrs" srcbuf="i" srcoff="164" dstbuf="i" dstoff="164" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="180" dstbuf="i" dstoff="180" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="100" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="116" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="10" send="6" recv="5" chan="5">
   <step s="0" type="rrs" srcbuf="i" srcoff="133" dstbuf="i" dstoff="133" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="149" dstbuf="i" dstoff="149" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="37" dstbuf="i" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="53" dstbuf="i" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="229" dstbuf="i" dstoff="229" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="245" dstbuf="i" dstoff="245" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="69" dstbuf="i" dstoff="69" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="85" dstbuf="i" dstoff="85" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="21" dstbuf="i" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="197" dstbuf="i" dstoff="197" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="213" dstbuf="i" dstoff="213" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="11" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="11" deps="3" hasdep="0"/>
  </tb>
  <tb id="11" send="5" recv="6" chan="5">
   <step s="0" type="rrs" srcbuf="i" srcoff="165" dstbuf="i" dstoff="165" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="181" dstbuf="i" dstoff="181" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="101" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="117" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="12" send="6" recv="5" chan="6">
   <step s="0" type="rrs" srcbuf="i" srcoff="134" dstbuf="i" dstoff="134" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="150" dstbuf="i" dstoff="150" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="38" dstbuf="i" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="54" dstbuf="i" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="230" dstbuf="i" dstoff="230" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="246" dstbuf="i" dstoff="246" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="70" dstbuf="i" dstoff="70" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="86" dstbuf="i" dstoff="86" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="22" dstbuf="i" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="198" dstbuf="i" dstoff="198" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="214" dstbuf="i" dstoff="214" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="13" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="13" deps="3" hasdep="0"/>
  </tb>
  <tb id="13" send="5" recv="6" chan="6">
   <step s="0" type="rrs" srcbuf="i" srcoff="166" dstbuf="i" dstoff="166" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="182" dstbuf="i" dstoff="182" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="102" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="118" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="14" send="6" recv="5" chan="7">
   <step s="0" type="rrs" srcbuf="i" srcoff="135" dstbuf="i" dstoff="135" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="151" dstbuf="i" dstoff="151" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="39" dstbuf="i" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="55" dstbuf="i" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="231" dstbuf="i" dstoff="231" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="247" dstbuf="i" dstoff="247" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="71" dstbuf="i" dstoff="71" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="87" dstbuf="i" dstoff="87" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="23" dstbuf="i" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="199" dstbuf="i" dstoff="199" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="215" dstbuf="i" dstoff="215" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="15" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="15" deps="3" hasdep="0"/>
  </tb>
  <tb id="15" send="5" recv="6" chan="7">
   <step s="0" type="rrs" srcbuf="i" srcoff="167" dstbuf="i" dstoff="167" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="183" dstbuf="i" dstoff="183" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="103" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="119" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="16" send="6" recv="5" chan="8">
   <step s="0" type="rrs" srcbuf="i" srcoff="136" dstbuf="i" dstoff="136" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="152" dstbuf="i" dstoff="152" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="40" dstbuf="i" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="56" dstbuf="i" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="232" dstbuf="i" dstoff="232" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="248" dstbuf="i" dstoff="248" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="72" dstbuf="i" dstoff="72" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="88" dstbuf="i" dstoff="88" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="8" dstbuf="i" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="24" dstbuf="i" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="200" dstbuf="i" dstoff="200" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="216" dstbuf="i" dstoff="216" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="17" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="17" deps="3" hasdep="0"/>
  </tb>
  <tb id="17" send="5" recv="6" chan="8">
   <step s="0" type="rrs" srcbuf="i" srcoff="168" dstbuf="i" dstoff="168" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="184" dstbuf="i" dstoff="184" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="104" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="120" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="18" send="6" recv="5" chan="9">
   <step s="0" type="rrs" srcbuf="i" srcoff="137" dstbuf="i" dstoff="137" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="153" dstbuf="i" dstoff="153" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="41" dstbuf="i" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="57" dstbuf="i" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="233" dstbuf="i" dstoff="233" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="249" dstbuf="i" dstoff="249" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="73" dstbuf="i" dstoff="73" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="89" dstbuf="i" dstoff="89" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="9" dstbuf="i" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="25" dstbuf="i" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="201" dstbuf="i" dstoff="201" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="217" dstbuf="i" dstoff="217" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="19" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="19" deps="3" hasdep="0"/>
  </tb>
  <tb id="19" send="5" recv="6" chan="9">
   <step s="0" type="rrs" srcbuf="i" srcoff="169" dstbuf="i" dstoff="169" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="185" dstbuf="i" dstoff="185" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="105" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="121" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="20" send="6" recv="5" chan="10">
   <step s="0" type="rrs" srcbuf="i" srcoff="138" dstbuf="i" dstoff="138" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="154" dstbuf="i" dstoff="154" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="42" dstbuf="i" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="58" dstbuf="i" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="234" dstbuf="i" dstoff="234" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="250" dstbuf="i" dstoff="250" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="74" dstbuf="i" dstoff="74" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="90" dstbuf="i" dstoff="90" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="10" dstbuf="i" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="26" dstbuf="i" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="202" dstbuf="i" dstoff="202" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="218" dstbuf="i" dstoff="218" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="21" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="21" deps="3" hasdep="0"/>
  </tb>
  <tb id="21" send="5" recv="6" chan="10">
   <step s="0" type="rrs" srcbuf="i" srcoff="170" dstbuf="i" dstoff="170" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="186" dstbuf="i" dstoff="186" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="106" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="122" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="22" send="6" recv="5" chan="11">
   <step s="0" type="rrs" srcbuf="i" srcoff="139" dstbuf="i" dstoff="139" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="155" dstbuf="i" dstoff="155" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="43" dstbuf="i" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="59" dstbuf="i" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="235" dstbuf="i" dstoff="235" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="251" dstbuf="i" dstoff="251" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="75" dstbuf="i" dstoff="75" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="91" dstbuf="i" dstoff="91" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="11" dstbuf="i" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="27" dstbuf="i" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="203" dstbuf="i" dstoff="203" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="219" dstbuf="i" dstoff="219" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="23" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="23" deps="3" hasdep="0"/>
  </tb>
  <tb id="23" send="5" recv="6" chan="11">
   <step s="0" type="rrs" srcbuf="i" srcoff="171" dstbuf="i" dstoff="171" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="187" dstbuf="i" dstoff="187" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="107" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="123" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="24" send="6" recv="5" chan="12">
   <step s="0" type="rrs" srcbuf="i" srcoff="140" dstbuf="i" dstoff="140" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="156" dstbuf="i" dstoff="156" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="44" dstbuf="i" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="60" dstbuf="i" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="236" dstbuf="i" dstoff="236" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="252" dstbuf="i" dstoff="252" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="76" dstbuf="i" dstoff="76" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="92" dstbuf="i" dstoff="92" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="12" dstbuf="i" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="28" dstbuf="i" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="204" dstbuf="i" dstoff="204" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="220" dstbuf="i" dstoff="220" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="25" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="25" deps="3" hasdep="0"/>
  </tb>
  <tb id="25" send="5" recv="6" chan="12">
   <step s="0" type="rrs" srcbuf="i" srcoff="172" dstbuf="i" dstoff="172" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="188" dstbuf="i" dstoff="188" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="108" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="124" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="26" send="6" recv="5" chan="13">
   <step s="0" type="rrs" srcbuf="i" srcoff="141" dstbuf="i" dstoff="141" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="157" dstbuf="i" dstoff="157" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="45" dstbuf="i" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="61" dstbuf="i" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="237" dstbuf="i" dstoff="237" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="253" dstbuf="i" dstoff="253" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="77" dstbuf="i" dstoff="77" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="93" dstbuf="i" dstoff="93" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="13" dstbuf="i" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="29" dstbuf="i" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="205" dstbuf="i" dstoff="205" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="221" dstbuf="i" dstoff="221" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="27" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="27" deps="3" hasdep="0"/>
  </tb>
  <tb id="27" send="5" recv="6" chan="13">
   <step s="0" type="rrs" srcbuf="i" srcoff="173" dstbuf="i" dstoff="173" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="189" dstbuf="i" dstoff="189" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="109" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="125" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="28" send="6" recv="5" chan="14">
   <step s="0" type="rrs" srcbuf="i" srcoff="142" dstbuf="i" dstoff="142" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="158" dstbuf="i" dstoff="158" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="46" dstbuf="i" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="62" dstbuf="i" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="238" dstbuf="i" dstoff="238" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="254" dstbuf="i" dstoff="254" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="78" dstbuf="i" dstoff="78" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="94" dstbuf="i" dstoff="94" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="14" dstbuf="i" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="30" dstbuf="i" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="206" dstbuf="i" dstoff="206" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="222" dstbuf="i" dstoff="222" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="29" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="29" deps="3" hasdep="0"/>
  </tb>
  <tb id="29" send="5" recv="6" chan="14">
   <step s="0" type="rrs" srcbuf="i" srcoff="174" dstbuf="i" dstoff="174" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="190" dstbuf="i" dstoff="190" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="110" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="126" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="30" send="6" recv="5" chan="15">
   <step s="0" type="rrs" srcbuf="i" srcoff="143" dstbuf="i" dstoff="143" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="159" dstbuf="i" dstoff="159" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="47" dstbuf="i" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="63" dstbuf="i" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="239" dstbuf="i" dstoff="239" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="255" dstbuf="i" dstoff="255" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="79" dstbuf="i" dstoff="79" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="95" dstbuf="i" dstoff="95" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="15" dstbuf="i" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="31" dstbuf="i" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrs" srcbuf="i" srcoff="207" dstbuf="i" dstoff="207" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="rrs" srcbuf="i" srcoff="223" dstbuf="i" dstoff="223" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="rrc" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="31" deps="2" hasdep="0"/>
   <step s="13" type="rrc" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="31" deps="3" hasdep="0"/>
  </tb>
  <tb id="31" send="5" recv="6" chan="15">
   <step s="0" type="rrs" srcbuf="i" srcoff="175" dstbuf="i" dstoff="175" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="191" dstbuf="i" dstoff="191" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrc" srcbuf="i" srcoff="111" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="3" type="rrc" srcbuf="i" srcoff="127" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
 </gpu>
 <gpu id="4" i_chunks="256" o_chunks="32" s_chunks="0">
  <tb id="0" send="-1" recv="1" chan="0">
   <step s="0" type="rrc" srcbuf="i" srcoff="128" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="144" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="1" send="1" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="160" dstbuf="i" dstoff="160" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="176" dstbuf="i" dstoff="176" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="96" dstbuf="i" dstoff="96" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="112" dstbuf="i" dstoff="112" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="192" dstbuf="i" dstoff="192" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="208" dstbuf="i" dstoff="208" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="16" dstbuf="i" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="64" dstbuf="i" dstoff="64" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="80" dstbuf="i" dstoff="80" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="224" dstbuf="i" dstoff="224" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="240" dstbuf="i" dstoff="240" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="32" dstbuf="i" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="48" dstbuf="i" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="2" send="-1" recv="1" chan="1">
   <step s="0" type="rrc" srcbuf="i" srcoff="129" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="145" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="3" send="1" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="161" dstbuf="i" dstoff="161" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="177" dstbuf="i" dstoff="177" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="97" dstbuf="i" dstoff="97" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="113" dstbuf="i" dstoff="113" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="193" dstbuf="i" dstoff="193" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="209" dstbuf="i" dstoff="209" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="17" dstbuf="i" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="65" dstbuf="i" dstoff="65" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="81" dstbuf="i" dstoff="81" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="225" dstbuf="i" dstoff="225" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="241" dstbuf="i" dstoff="241" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="33" dstbuf="i" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="49" dstbuf="i" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="4" send="-1" recv="1" chan="2">
   <step s="0" type="rrc" srcbuf="i" srcoff="130" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="146" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="5" send="1" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="162" dstbuf="i" dstoff="162" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="178" dstbuf="i" dstoff="178" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="98" dstbuf="i" dstoff="98" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="114" dstbuf="i" dstoff="114" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="194" dstbuf="i" dstoff="194" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="210" dstbuf="i" dstoff="210" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="18" dstbuf="i" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="66" dstbuf="i" dstoff="66" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="82" dstbuf="i" dstoff="82" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="226" dstbuf="i" dstoff="226" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="242" dstbuf="i" dstoff="242" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="34" dstbuf="i" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="50" dstbuf="i" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="6" send="-1" recv="1" chan="3">
   <step s="0" type="rrc" srcbuf="i" srcoff="131" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="147" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="7" send="1" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="163" dstbuf="i" dstoff="163" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="179" dstbuf="i" dstoff="179" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="99" dstbuf="i" dstoff="99" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="115" dstbuf="i" dstoff="115" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="195" dstbuf="i" dstoff="195" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="211" dstbuf="i" dstoff="211" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="19" dstbuf="i" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="67" dstbuf="i" dstoff="67" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="83" dstbuf="i" dstoff="83" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="227" dstbuf="i" dstoff="227" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="243" dstbuf="i" dstoff="243" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="35" dstbuf="i" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="51" dstbuf="i" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="8" send="-1" recv="1" chan="4">
   <step s="0" type="rrc" srcbuf="i" srcoff="132" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="148" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="9" send="1" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="164" dstbuf="i" dstoff="164" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="180" dstbuf="i" dstoff="180" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="100" dstbuf="i" dstoff="100" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="116" dstbuf="i" dstoff="116" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="196" dstbuf="i" dstoff="196" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="212" dstbuf="i" dstoff="212" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="20" dstbuf="i" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="68" dstbuf="i" dstoff="68" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="84" dstbuf="i" dstoff="84" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="228" dstbuf="i" dstoff="228" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="244" dstbuf="i" dstoff="244" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="36" dstbuf="i" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="52" dstbuf="i" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="10" send="-1" recv="1" chan="5">
   <step s="0" type="rrc" srcbuf="i" srcoff="133" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="149" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="11" send="1" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="165" dstbuf="i" dstoff="165" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="181" dstbuf="i" dstoff="181" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="101" dstbuf="i" dstoff="101" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="117" dstbuf="i" dstoff="117" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="197" dstbuf="i" dstoff="197" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="213" dstbuf="i" dstoff="213" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="21" dstbuf="i" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="69" dstbuf="i" dstoff="69" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="85" dstbuf="i" dstoff="85" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="229" dstbuf="i" dstoff="229" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="245" dstbuf="i" dstoff="245" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="37" dstbuf="i" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="53" dstbuf="i" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="12" send="-1" recv="1" chan="6">
   <step s="0" type="rrc" srcbuf="i" srcoff="134" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="150" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="13" send="1" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="166" dstbuf="i" dstoff="166" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="182" dstbuf="i" dstoff="182" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="102" dstbuf="i" dstoff="102" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="118" dstbuf="i" dstoff="118" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="198" dstbuf="i" dstoff="198" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="214" dstbuf="i" dstoff="214" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="22" dstbuf="i" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="70" dstbuf="i" dstoff="70" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="86" dstbuf="i" dstoff="86" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="230" dstbuf="i" dstoff="230" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="246" dstbuf="i" dstoff="246" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="38" dstbuf="i" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="54" dstbuf="i" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="14" send="-1" recv="1" chan="7">
   <step s="0" type="rrc" srcbuf="i" srcoff="135" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="151" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="1" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="167" dstbuf="i" dstoff="167" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="183" dstbuf="i" dstoff="183" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="103" dstbuf="i" dstoff="103" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="119" dstbuf="i" dstoff="119" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="199" dstbuf="i" dstoff="199" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="215" dstbuf="i" dstoff="215" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="23" dstbuf="i" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="71" dstbuf="i" dstoff="71" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="87" dstbuf="i" dstoff="87" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="231" dstbuf="i" dstoff="231" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="247" dstbuf="i" dstoff="247" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="39" dstbuf="i" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="55" dstbuf="i" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="-1" recv="1" chan="8">
   <step s="0" type="rrc" srcbuf="i" srcoff="136" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="152" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="1" recv="-1" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="168" dstbuf="i" dstoff="168" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="184" dstbuf="i" dstoff="184" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="104" dstbuf="i" dstoff="104" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="120" dstbuf="i" dstoff="120" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="200" dstbuf="i" dstoff="200" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="216" dstbuf="i" dstoff="216" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="8" dstbuf="i" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="24" dstbuf="i" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="72" dstbuf="i" dstoff="72" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="88" dstbuf="i" dstoff="88" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="232" dstbuf="i" dstoff="232" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="248" dstbuf="i" dstoff="248" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="40" dstbuf="i" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="56" dstbuf="i" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="-1" recv="1" chan="9">
   <step s="0" type="rrc" srcbuf="i" srcoff="137" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="153" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="1" recv="-1" chan="9">
   <step s="0" type="s" srcbuf="i" srcoff="169" dstbuf="i" dstoff="169" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="185" dstbuf="i" dstoff="185" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="105" dstbuf="i" dstoff="105" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="121" dstbuf="i" dstoff="121" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="201" dstbuf="i" dstoff="201" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="217" dstbuf="i" dstoff="217" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="9" dstbuf="i" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="25" dstbuf="i" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="73" dstbuf="i" dstoff="73" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="89" dstbuf="i" dstoff="89" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="233" dstbuf="i" dstoff="233" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="249" dstbuf="i" dstoff="249" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="41" dstbuf="i" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="57" dstbuf="i" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="-1" recv="1" chan="10">
   <step s="0" type="rrc" srcbuf="i" srcoff="138" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="154" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="21" send="1" recv="-1" chan="10">
   <step s="0" type="s" srcbuf="i" srcoff="170" dstbuf="i" dstoff="170" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="186" dstbuf="i" dstoff="186" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="106" dstbuf="i" dstoff="106" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="122" dstbuf="i" dstoff="122" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="202" dstbuf="i" dstoff="202" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="218" dstbuf="i" dstoff="218" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="10" dstbuf="i" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="26" dstbuf="i" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="74" dstbuf="i" dstoff="74" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="90" dstbuf="i" dstoff="90" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="234" dstbuf="i" dstoff="234" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="250" dstbuf="i" dstoff="250" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="42" dstbuf="i" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="58" dstbuf="i" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="22" send="-1" recv="1" chan="11">
   <step s="0" type="rrc" srcbuf="i" srcoff="139" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="155" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="23" send="1" recv="-1" chan="11">
   <step s="0" type="s" srcbuf="i" srcoff="171" dstbuf="i" dstoff="171" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="187" dstbuf="i" dstoff="187" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="107" dstbuf="i" dstoff="107" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="123" dstbuf="i" dstoff="123" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="203" dstbuf="i" dstoff="203" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="219" dstbuf="i" dstoff="219" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="11" dstbuf="i" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="27" dstbuf="i" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="75" dstbuf="i" dstoff="75" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="91" dstbuf="i" dstoff="91" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="235" dstbuf="i" dstoff="235" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="251" dstbuf="i" dstoff="251" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="43" dstbuf="i" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="59" dstbuf="i" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="24" send="-1" recv="1" chan="12">
   <step s="0" type="rrc" srcbuf="i" srcoff="140" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="156" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="25" send="1" recv="-1" chan="12">
   <step s="0" type="s" srcbuf="i" srcoff="172" dstbuf="i" dstoff="172" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="188" dstbuf="i" dstoff="188" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="108" dstbuf="i" dstoff="108" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="124" dstbuf="i" dstoff="124" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="204" dstbuf="i" dstoff="204" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="220" dstbuf="i" dstoff="220" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="12" dstbuf="i" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="28" dstbuf="i" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="76" dstbuf="i" dstoff="76" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="92" dstbuf="i" dstoff="92" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="236" dstbuf="i" dstoff="236" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="252" dstbuf="i" dstoff="252" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="44" dstbuf="i" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="60" dstbuf="i" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="26" send="-1" recv="1" chan="13">
   <step s="0" type="rrc" srcbuf="i" srcoff="141" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="157" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="27" send="1" recv="-1" chan="13">
   <step s="0" type="s" srcbuf="i" srcoff="173" dstbuf="i" dstoff="173" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="189" dstbuf="i" dstoff="189" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="109" dstbuf="i" dstoff="109" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="125" dstbuf="i" dstoff="125" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="205" dstbuf="i" dstoff="205" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="221" dstbuf="i" dstoff="221" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="13" dstbuf="i" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="29" dstbuf="i" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="77" dstbuf="i" dstoff="77" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="93" dstbuf="i" dstoff="93" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="237" dstbuf="i" dstoff="237" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="253" dstbuf="i" dstoff="253" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="45" dstbuf="i" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="61" dstbuf="i" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="28" send="-1" recv="1" chan="14">
   <step s="0" type="rrc" srcbuf="i" srcoff="142" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="158" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="29" send="1" recv="-1" chan="14">
   <step s="0" type="s" srcbuf="i" srcoff="174" dstbuf="i" dstoff="174" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="190" dstbuf="i" dstoff="190" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="110" dstbuf="i" dstoff="110" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="126" dstbuf="i" dstoff="126" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="206" dstbuf="i" dstoff="206" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="222" dstbuf="i" dstoff="222" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="14" dstbuf="i" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="30" dstbuf="i" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="78" dstbuf="i" dstoff="78" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="94" dstbuf="i" dstoff="94" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="238" dstbuf="i" dstoff="238" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="254" dstbuf="i" dstoff="254" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="46" dstbuf="i" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="62" dstbuf="i" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="30" send="-1" recv="1" chan="15">
   <step s="0" type="rrc" srcbuf="i" srcoff="143" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="159" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="31" send="1" recv="-1" chan="15">
   <step s="0" type="s" srcbuf="i" srcoff="175" dstbuf="i" dstoff="175" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="191" dstbuf="i" dstoff="191" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="111" dstbuf="i" dstoff="111" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="127" dstbuf="i" dstoff="127" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="207" dstbuf="i" dstoff="207" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="223" dstbuf="i" dstoff="223" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="15" dstbuf="i" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="31" dstbuf="i" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="79" dstbuf="i" dstoff="79" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="95" dstbuf="i" dstoff="95" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="239" dstbuf="i" dstoff="239" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="255" dstbuf="i" dstoff="255" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="47" dstbuf="i" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="63" dstbuf="i" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="5" i_chunks="256" o_chunks="32" s_chunks="0">
  <tb id="0" send="3" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="128" dstbuf="i" dstoff="128" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="144" dstbuf="i" dstoff="144" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="32" dstbuf="i" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="48" dstbuf="i" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="224" dstbuf="i" dstoff="224" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="240" dstbuf="i" dstoff="240" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="64" dstbuf="i" dstoff="64" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="80" dstbuf="i" dstoff="80" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="16" dstbuf="i" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="192" dstbuf="i" dstoff="192" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="208" dstbuf="i" dstoff="208" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="96" dstbuf="i" dstoff="96" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="112" dstbuf="i" dstoff="112" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="1" send="-1" recv="3" chan="0">
   <step s="0" type="rrc" srcbuf="i" srcoff="160" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="176" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="2" send="3" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="129" dstbuf="i" dstoff="129" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="145" dstbuf="i" dstoff="145" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="33" dstbuf="i" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="49" dstbuf="i" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="225" dstbuf="i" dstoff="225" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="241" dstbuf="i" dstoff="241" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="65" dstbuf="i" dstoff="65" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="81" dstbuf="i" dstoff="81" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="17" dstbuf="i" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="193" dstbuf="i" dstoff="193" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="209" dstbuf="i" dstoff="209" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="97" dstbuf="i" dstoff="97" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="113" dstbuf="i" dstoff="113" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="3" send="-1" recv="3" chan="1">
   <step s="0" type="rrc" srcbuf="i" srcoff="161" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="177" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="4" send="3" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="130" dstbuf="i" dstoff="130" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="146" dstbuf="i" dstoff="146" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="34" dstbuf="i" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="50" dstbuf="i" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="226" dstbuf="i" dstoff="226" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="242" dstbuf="i" dstoff="242" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="66" dstbuf="i" dstoff="66" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="82" dstbuf="i" dstoff="82" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="18" dstbuf="i" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="194" dstbuf="i" dstoff="194" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="210" dstbuf="i" dstoff="210" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="98" dstbuf="i" dstoff="98" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="114" dstbuf="i" dstoff="114" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="5" send="-1" recv="3" chan="2">
   <step s="0" type="rrc" srcbuf="i" srcoff="162" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="178" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="6" send="3" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="131" dstbuf="i" dstoff="131" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="147" dstbuf="i" dstoff="147" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="35" dstbuf="i" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="51" dstbuf="i" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="227" dstbuf="i" dstoff="227" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="243" dstbuf="i" dstoff="243" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="67" dstbuf="i" dstoff="67" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="83" dstbuf="i" dstoff="83" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="19" dstbuf="i" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="195" dstbuf="i" dstoff="195" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="211" dstbuf="i" dstoff="211" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="99" dstbuf="i" dstoff="99" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="115" dstbuf="i" dstoff="115" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="7" send="-1" recv="3" chan="3">
   <step s="0" type="rrc" srcbuf="i" srcoff="163" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="179" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="8" send="3" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="132" dstbuf="i" dstoff="132" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="148" dstbuf="i" dstoff="148" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="36" dstbuf="i" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="52" dstbuf="i" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="228" dstbuf="i" dstoff="228" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="244" dstbuf="i" dstoff="244" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="68" dstbuf="i" dstoff="68" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="84" dstbuf="i" dstoff="84" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="20" dstbuf="i" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="196" dstbuf="i" dstoff="196" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="212" dstbuf="i" dstoff="212" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="100" dstbuf="i" dstoff="100" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="116" dstbuf="i" dstoff="116" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="9" send="-1" recv="3" chan="4">
   <step s="0" type="rrc" srcbuf="i" srcoff="164" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="180" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="10" send="3" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="133" dstbuf="i" dstoff="133" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="149" dstbuf="i" dstoff="149" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="37" dstbuf="i" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="53" dstbuf="i" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="229" dstbuf="i" dstoff="229" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="245" dstbuf="i" dstoff="245" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="69" dstbuf="i" dstoff="69" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="85" dstbuf="i" dstoff="85" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="21" dstbuf="i" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="197" dstbuf="i" dstoff="197" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="213" dstbuf="i" dstoff="213" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="101" dstbuf="i" dstoff="101" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="117" dstbuf="i" dstoff="117" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="11" send="-1" recv="3" chan="5">
   <step s="0" type="rrc" srcbuf="i" srcoff="165" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="181" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="12" send="3" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="134" dstbuf="i" dstoff="134" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="150" dstbuf="i" dstoff="150" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="38" dstbuf="i" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="54" dstbuf="i" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="230" dstbuf="i" dstoff="230" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="246" dstbuf="i" dstoff="246" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="70" dstbuf="i" dstoff="70" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="86" dstbuf="i" dstoff="86" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="22" dstbuf="i" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="198" dstbuf="i" dstoff="198" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="214" dstbuf="i" dstoff="214" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="102" dstbuf="i" dstoff="102" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="118" dstbuf="i" dstoff="118" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="13" send="-1" recv="3" chan="6">
   <step s="0" type="rrc" srcbuf="i" srcoff="166" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="182" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="14" send="3" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="135" dstbuf="i" dstoff="135" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="151" dstbuf="i" dstoff="151" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="39" dstbuf="i" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="55" dstbuf="i" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="231" dstbuf="i" dstoff="231" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="247" dstbuf="i" dstoff="247" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="71" dstbuf="i" dstoff="71" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="87" dstbuf="i" dstoff="87" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="23" dstbuf="i" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="199" dstbuf="i" dstoff="199" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="215" dstbuf="i" dstoff="215" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="103" dstbuf="i" dstoff="103" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="119" dstbuf="i" dstoff="119" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="-1" recv="3" chan="7">
   <step s="0" type="rrc" srcbuf="i" srcoff="167" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="183" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="3" recv="-1" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="136" dstbuf="i" dstoff="136" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="152" dstbuf="i" dstoff="152" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="40" dstbuf="i" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="56" dstbuf="i" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="232" dstbuf="i" dstoff="232" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="248" dstbuf="i" dstoff="248" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="72" dstbuf="i" dstoff="72" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="88" dstbuf="i" dstoff="88" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="8" dstbuf="i" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="24" dstbuf="i" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="200" dstbuf="i" dstoff="200" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="216" dstbuf="i" dstoff="216" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="104" dstbuf="i" dstoff="104" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="120" dstbuf="i" dstoff="120" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="-1" recv="3" chan="8">
   <step s="0" type="rrc" srcbuf="i" srcoff="168" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="184" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="3" recv="-1" chan="9">
   <step s="0" type="s" srcbuf="i" srcoff="137" dstbuf="i" dstoff="137" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="153" dstbuf="i" dstoff="153" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="41" dstbuf="i" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="57" dstbuf="i" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="233" dstbuf="i" dstoff="233" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="249" dstbuf="i" dstoff="249" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="73" dstbuf="i" dstoff="73" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="89" dstbuf="i" dstoff="89" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="9" dstbuf="i" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="25" dstbuf="i" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="201" dstbuf="i" dstoff="201" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="217" dstbuf="i" dstoff="217" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="105" dstbuf="i" dstoff="105" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="121" dstbuf="i" dstoff="121" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="-1" recv="3" chan="9">
   <step s="0" type="rrc" srcbuf="i" srcoff="169" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="185" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="3" recv="-1" chan="10">
   <step s="0" type="s" srcbuf="i" srcoff="138" dstbuf="i" dstoff="138" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="154" dstbuf="i" dstoff="154" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="42" dstbuf="i" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="58" dstbuf="i" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="234" dstbuf="i" dstoff="234" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="250" dstbuf="i" dstoff="250" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="74" dstbuf="i" dstoff="74" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="90" dstbuf="i" dstoff="90" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="10" dstbuf="i" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="26" dstbuf="i" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="202" dstbuf="i" dstoff="202" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="218" dstbuf="i" dstoff="218" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="106" dstbuf="i" dstoff="106" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="122" dstbuf="i" dstoff="122" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="21" send="-1" recv="3" chan="10">
   <step s="0" type="rrc" srcbuf="i" srcoff="170" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="186" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="22" send="3" recv="-1" chan="11">
   <step s="0" type="s" srcbuf="i" srcoff="139" dstbuf="i" dstoff="139" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="155" dstbuf="i" dstoff="155" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="43" dstbuf="i" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="59" dstbuf="i" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="235" dstbuf="i" dstoff="235" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="251" dstbuf="i" dstoff="251" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="75" dstbuf="i" dstoff="75" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="91" dstbuf="i" dstoff="91" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="11" dstbuf="i" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="27" dstbuf="i" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="203" dstbuf="i" dstoff="203" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="219" dstbuf="i" dstoff="219" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="107" dstbuf="i" dstoff="107" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="123" dstbuf="i" dstoff="123" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="23" send="-1" recv="3" chan="11">
   <step s="0" type="rrc" srcbuf="i" srcoff="171" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="187" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="24" send="3" recv="-1" chan="12">
   <step s="0" type="s" srcbuf="i" srcoff="140" dstbuf="i" dstoff="140" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="156" dstbuf="i" dstoff="156" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="44" dstbuf="i" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="60" dstbuf="i" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="236" dstbuf="i" dstoff="236" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="252" dstbuf="i" dstoff="252" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="76" dstbuf="i" dstoff="76" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="92" dstbuf="i" dstoff="92" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="12" dstbuf="i" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="28" dstbuf="i" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="204" dstbuf="i" dstoff="204" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="220" dstbuf="i" dstoff="220" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="108" dstbuf="i" dstoff="108" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="124" dstbuf="i" dstoff="124" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="25" send="-1" recv="3" chan="12">
   <step s="0" type="rrc" srcbuf="i" srcoff="172" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="188" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="26" send="3" recv="-1" chan="13">
   <step s="0" type="s" srcbuf="i" srcoff="141" dstbuf="i" dstoff="141" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="157" dstbuf="i" dstoff="157" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="45" dstbuf="i" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="61" dstbuf="i" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="237" dstbuf="i" dstoff="237" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="253" dstbuf="i" dstoff="253" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="77" dstbuf="i" dstoff="77" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="93" dstbuf="i" dstoff="93" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="13" dstbuf="i" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="29" dstbuf="i" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="205" dstbuf="i" dstoff="205" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="221" dstbuf="i" dstoff="221" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="109" dstbuf="i" dstoff="109" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="125" dstbuf="i" dstoff="125" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="27" send="-1" recv="3" chan="13">
   <step s="0" type="rrc" srcbuf="i" srcoff="173" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="189" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="28" send="3" recv="-1" chan="14">
   <step s="0" type="s" srcbuf="i" srcoff="142" dstbuf="i" dstoff="142" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="158" dstbuf="i" dstoff="158" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="46" dstbuf="i" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="62" dstbuf="i" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="238" dstbuf="i" dstoff="238" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="254" dstbuf="i" dstoff="254" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="78" dstbuf="i" dstoff="78" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="94" dstbuf="i" dstoff="94" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="14" dstbuf="i" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="30" dstbuf="i" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="206" dstbuf="i" dstoff="206" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="222" dstbuf="i" dstoff="222" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="110" dstbuf="i" dstoff="110" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="126" dstbuf="i" dstoff="126" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="29" send="-1" recv="3" chan="14">
   <step s="0" type="rrc" srcbuf="i" srcoff="174" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="190" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="30" send="3" recv="-1" chan="15">
   <step s="0" type="s" srcbuf="i" srcoff="143" dstbuf="i" dstoff="143" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="159" dstbuf="i" dstoff="159" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="i" srcoff="47" dstbuf="i" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="s" srcbuf="i" srcoff="63" dstbuf="i" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="s" srcbuf="i" srcoff="239" dstbuf="i" dstoff="239" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="s" srcbuf="i" srcoff="255" dstbuf="i" dstoff="255" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="s" srcbuf="i" srcoff="79" dstbuf="i" dstoff="79" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="s" srcbuf="i" srcoff="95" dstbuf="i" dstoff="95" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="s" srcbuf="i" srcoff="15" dstbuf="i" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="i" srcoff="31" dstbuf="i" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="s" srcbuf="i" srcoff="207" dstbuf="i" dstoff="207" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="11" type="s" srcbuf="i" srcoff="223" dstbuf="i" dstoff="223" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="12" type="s" srcbuf="i" srcoff="111" dstbuf="i" dstoff="111" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="13" type="s" srcbuf="i" srcoff="127" dstbuf="i" dstoff="127" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="31" send="-1" recv="3" chan="15">
   <step s="0" type="rrc" srcbuf="i" srcoff="175" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="i" srcoff="191" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="6" i_chunks="256" o_chunks="32" s_chunks="0">
  <tb id="0" send="0" recv="3" chan="0">
   <step s="0" type="rrs" srcbuf="i" srcoff="128" dstbuf="i" dstoff="128" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="144" dstbuf="i" dstoff="144" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="32" dstbuf="i" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="48" dstbuf="i" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="224" dstbuf="i" dstoff="224" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="240" dstbuf="i" dstoff="240" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="64" dstbuf="i" dstoff="64" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="80" dstbuf="i" dstoff="80" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="16" dstbuf="i" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="1" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="1" deps="5" hasdep="0"/>
  </tb>
  <tb id="1" send="3" recv="0" chan="0">
   <step s="0" type="rrs" srcbuf="i" srcoff="160" dstbuf="i" dstoff="160" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="176" dstbuf="i" dstoff="176" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="96" dstbuf="i" dstoff="96" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="112" dstbuf="i" dstoff="112" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="192" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="208" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="2" send="0" recv="3" chan="1">
   <step s="0" type="rrs" srcbuf="i" srcoff="129" dstbuf="i" dstoff="129" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="145" dstbuf="i" dstoff="145" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="33" dstbuf="i" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="49" dstbuf="i" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="225" dstbuf="i" dstoff="225" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="241" dstbuf="i" dstoff="241" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="65" dstbuf="i" dstoff="65" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="81" dstbuf="i" dstoff="81" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="17" dstbuf="i" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="3" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="3" deps="5" hasdep="0"/>
  </tb>
  <tb id="3" send="3" recv="0" chan="1">
   <step s="0" type="rrs" srcbuf="i" srcoff="161" dstbuf="i" dstoff="161" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="177" dstbuf="i" dstoff="177" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="97" dstbuf="i" dstoff="97" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="113" dstbuf="i" dstoff="113" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="193" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="209" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="4" send="0" recv="3" chan="2">
   <step s="0" type="rrs" srcbuf="i" srcoff="130" dstbuf="i" dstoff="130" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="146" dstbuf="i" dstoff="146" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="34" dstbuf="i" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="50" dstbuf="i" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="226" dstbuf="i" dstoff="226" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="242" dstbuf="i" dstoff="242" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="66" dstbuf="i" dstoff="66" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="82" dstbuf="i" dstoff="82" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="18" dstbuf="i" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="5" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="5" deps="5" hasdep="0"/>
  </tb>
  <tb id="5" send="3" recv="0" chan="2">
   <step s="0" type="rrs" srcbuf="i" srcoff="162" dstbuf="i" dstoff="162" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="178" dstbuf="i" dstoff="178" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="98" dstbuf="i" dstoff="98" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="114" dstbuf="i" dstoff="114" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="194" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="210" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="6" send="0" recv="3" chan="3">
   <step s="0" type="rrs" srcbuf="i" srcoff="131" dstbuf="i" dstoff="131" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="147" dstbuf="i" dstoff="147" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="35" dstbuf="i" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="51" dstbuf="i" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="227" dstbuf="i" dstoff="227" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="243" dstbuf="i" dstoff="243" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="67" dstbuf="i" dstoff="67" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="83" dstbuf="i" dstoff="83" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="19" dstbuf="i" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="7" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="7" deps="5" hasdep="0"/>
  </tb>
  <tb id="7" send="3" recv="0" chan="3">
   <step s="0" type="rrs" srcbuf="i" srcoff="163" dstbuf="i" dstoff="163" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="179" dstbuf="i" dstoff="179" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="99" dstbuf="i" dstoff="99" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="115" dstbuf="i" dstoff="115" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="195" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="211" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="8" send="0" recv="3" chan="4">
   <step s="0" type="rrs" srcbuf="i" srcoff="132" dstbuf="i" dstoff="132" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="148" dstbuf="i" dstoff="148" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="36" dstbuf="i" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="52" dstbuf="i" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="228" dstbuf="i" dstoff="228" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="244" dstbuf="i" dstoff="244" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="68" dstbuf="i" dstoff="68" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="84" dstbuf="i" dstoff="84" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="20" dstbuf="i" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="9" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="9" deps="5" hasdep="0"/>
  </tb>
  <tb id="9" send="3" recv="0" chan="4">
   <step s="0" type="rrs" srcbuf="i" srcoff="164" dstbuf="i" dstoff="164" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="180" dstbuf="i" dstoff="180" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="100" dstbuf="i" dstoff="100" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="116" dstbuf="i" dstoff="116" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="196" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="212" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="10" send="0" recv="3" chan="5">
   <step s="0" type="rrs" srcbuf="i" srcoff="133" dstbuf="i" dstoff="133" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="149" dstbuf="i" dstoff="149" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="37" dstbuf="i" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="53" dstbuf="i" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="229" dstbuf="i" dstoff="229" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="245" dstbuf="i" dstoff="245" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="69" dstbuf="i" dstoff="69" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="85" dstbuf="i" dstoff="85" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="21" dstbuf="i" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="11" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="11" deps="5" hasdep="0"/>
  </tb>
  <tb id="11" send="3" recv="0" chan="5">
   <step s="0" type="rrs" srcbuf="i" srcoff="165" dstbuf="i" dstoff="165" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="181" dstbuf="i" dstoff="181" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="101" dstbuf="i" dstoff="101" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="117" dstbuf="i" dstoff="117" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="197" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="213" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="12" send="0" recv="3" chan="6">
   <step s="0" type="rrs" srcbuf="i" srcoff="134" dstbuf="i" dstoff="134" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="150" dstbuf="i" dstoff="150" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="38" dstbuf="i" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="54" dstbuf="i" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="230" dstbuf="i" dstoff="230" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="246" dstbuf="i" dstoff="246" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="70" dstbuf="i" dstoff="70" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="86" dstbuf="i" dstoff="86" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="22" dstbuf="i" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="13" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="13" deps="5" hasdep="0"/>
  </tb>
  <tb id="13" send="3" recv="0" chan="6">
   <step s="0" type="rrs" srcbuf="i" srcoff="166" dstbuf="i" dstoff="166" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="182" dstbuf="i" dstoff="182" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="102" dstbuf="i" dstoff="102" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="118" dstbuf="i" dstoff="118" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="198" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="214" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="14" send="0" recv="3" chan="7">
   <step s="0" type="rrs" srcbuf="i" srcoff="135" dstbuf="i" dstoff="135" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="151" dstbuf="i" dstoff="151" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="39" dstbuf="i" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="55" dstbuf="i" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="231" dstbuf="i" dstoff="231" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="247" dstbuf="i" dstoff="247" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="71" dstbuf="i" dstoff="71" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="87" dstbuf="i" dstoff="87" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="23" dstbuf="i" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="15" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="15" deps="5" hasdep="0"/>
  </tb>
  <tb id="15" send="3" recv="0" chan="7">
   <step s="0" type="rrs" srcbuf="i" srcoff="167" dstbuf="i" dstoff="167" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="183" dstbuf="i" dstoff="183" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="103" dstbuf="i" dstoff="103" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="119" dstbuf="i" dstoff="119" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="199" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="215" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="16" send="0" recv="3" chan="8">
   <step s="0" type="rrs" srcbuf="i" srcoff="136" dstbuf="i" dstoff="136" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="152" dstbuf="i" dstoff="152" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="40" dstbuf="i" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="56" dstbuf="i" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="232" dstbuf="i" dstoff="232" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="248" dstbuf="i" dstoff="248" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="72" dstbuf="i" dstoff="72" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="88" dstbuf="i" dstoff="88" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="8" dstbuf="i" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="24" dstbuf="i" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="17" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="17" deps="5" hasdep="0"/>
  </tb>
  <tb id="17" send="3" recv="0" chan="8">
   <step s="0" type="rrs" srcbuf="i" srcoff="168" dstbuf="i" dstoff="168" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="184" dstbuf="i" dstoff="184" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="104" dstbuf="i" dstoff="104" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="120" dstbuf="i" dstoff="120" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="200" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="216" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="18" send="0" recv="3" chan="9">
   <step s="0" type="rrs" srcbuf="i" srcoff="137" dstbuf="i" dstoff="137" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="153" dstbuf="i" dstoff="153" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="41" dstbuf="i" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="57" dstbuf="i" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="233" dstbuf="i" dstoff="233" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="249" dstbuf="i" dstoff="249" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="73" dstbuf="i" dstoff="73" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="89" dstbuf="i" dstoff="89" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="9" dstbuf="i" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="25" dstbuf="i" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="19" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="19" deps="5" hasdep="0"/>
  </tb>
  <tb id="19" send="3" recv="0" chan="9">
   <step s="0" type="rrs" srcbuf="i" srcoff="169" dstbuf="i" dstoff="169" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="185" dstbuf="i" dstoff="185" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="105" dstbuf="i" dstoff="105" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="121" dstbuf="i" dstoff="121" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="201" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="217" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="20" send="0" recv="3" chan="10">
   <step s="0" type="rrs" srcbuf="i" srcoff="138" dstbuf="i" dstoff="138" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="154" dstbuf="i" dstoff="154" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="42" dstbuf="i" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="58" dstbuf="i" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="234" dstbuf="i" dstoff="234" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="250" dstbuf="i" dstoff="250" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="74" dstbuf="i" dstoff="74" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="90" dstbuf="i" dstoff="90" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="10" dstbuf="i" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="26" dstbuf="i" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="21" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="21" deps="5" hasdep="0"/>
  </tb>
  <tb id="21" send="3" recv="0" chan="10">
   <step s="0" type="rrs" srcbuf="i" srcoff="170" dstbuf="i" dstoff="170" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="186" dstbuf="i" dstoff="186" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="106" dstbuf="i" dstoff="106" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="122" dstbuf="i" dstoff="122" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="202" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="218" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="22" send="0" recv="3" chan="11">
   <step s="0" type="rrs" srcbuf="i" srcoff="139" dstbuf="i" dstoff="139" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="155" dstbuf="i" dstoff="155" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="43" dstbuf="i" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="59" dstbuf="i" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="235" dstbuf="i" dstoff="235" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="251" dstbuf="i" dstoff="251" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="75" dstbuf="i" dstoff="75" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="91" dstbuf="i" dstoff="91" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="11" dstbuf="i" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="27" dstbuf="i" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="23" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="23" deps="5" hasdep="0"/>
  </tb>
  <tb id="23" send="3" recv="0" chan="11">
   <step s="0" type="rrs" srcbuf="i" srcoff="171" dstbuf="i" dstoff="171" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="187" dstbuf="i" dstoff="187" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="107" dstbuf="i" dstoff="107" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="123" dstbuf="i" dstoff="123" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="203" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="219" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="24" send="0" recv="3" chan="12">
   <step s="0" type="rrs" srcbuf="i" srcoff="140" dstbuf="i" dstoff="140" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="156" dstbuf="i" dstoff="156" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="44" dstbuf="i" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="60" dstbuf="i" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="236" dstbuf="i" dstoff="236" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="252" dstbuf="i" dstoff="252" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="76" dstbuf="i" dstoff="76" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="92" dstbuf="i" dstoff="92" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="12" dstbuf="i" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="28" dstbuf="i" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="25" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="25" deps="5" hasdep="0"/>
  </tb>
  <tb id="25" send="3" recv="0" chan="12">
   <step s="0" type="rrs" srcbuf="i" srcoff="172" dstbuf="i" dstoff="172" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="188" dstbuf="i" dstoff="188" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="108" dstbuf="i" dstoff="108" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="124" dstbuf="i" dstoff="124" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="204" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="220" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="26" send="0" recv="3" chan="13">
   <step s="0" type="rrs" srcbuf="i" srcoff="141" dstbuf="i" dstoff="141" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="157" dstbuf="i" dstoff="157" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="45" dstbuf="i" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="61" dstbuf="i" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="237" dstbuf="i" dstoff="237" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="253" dstbuf="i" dstoff="253" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="77" dstbuf="i" dstoff="77" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="93" dstbuf="i" dstoff="93" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="13" dstbuf="i" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="29" dstbuf="i" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="27" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="27" deps="5" hasdep="0"/>
  </tb>
  <tb id="27" send="3" recv="0" chan="13">
   <step s="0" type="rrs" srcbuf="i" srcoff="173" dstbuf="i" dstoff="173" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="189" dstbuf="i" dstoff="189" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="109" dstbuf="i" dstoff="109" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="125" dstbuf="i" dstoff="125" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="205" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="221" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="28" send="0" recv="3" chan="14">
   <step s="0" type="rrs" srcbuf="i" srcoff="142" dstbuf="i" dstoff="142" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="158" dstbuf="i" dstoff="158" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="46" dstbuf="i" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="62" dstbuf="i" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="238" dstbuf="i" dstoff="238" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="254" dstbuf="i" dstoff="254" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="78" dstbuf="i" dstoff="78" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="94" dstbuf="i" dstoff="94" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="14" dstbuf="i" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="30" dstbuf="i" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="29" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="29" deps="5" hasdep="0"/>
  </tb>
  <tb id="29" send="3" recv="0" chan="14">
   <step s="0" type="rrs" srcbuf="i" srcoff="174" dstbuf="i" dstoff="174" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="190" dstbuf="i" dstoff="190" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="110" dstbuf="i" dstoff="110" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="126" dstbuf="i" dstoff="126" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="206" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="222" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="30" send="0" recv="3" chan="15">
   <step s="0" type="rrs" srcbuf="i" srcoff="143" dstbuf="i" dstoff="143" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="159" dstbuf="i" dstoff="159" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="47" dstbuf="i" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="63" dstbuf="i" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="239" dstbuf="i" dstoff="239" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="255" dstbuf="i" dstoff="255" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="79" dstbuf="i" dstoff="79" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="95" dstbuf="i" dstoff="95" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="15" dstbuf="i" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="31" dstbuf="i" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="31" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="31" deps="5" hasdep="0"/>
  </tb>
  <tb id="31" send="3" recv="0" chan="15">
   <step s="0" type="rrs" srcbuf="i" srcoff="175" dstbuf="i" dstoff="175" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="191" dstbuf="i" dstoff="191" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="111" dstbuf="i" dstoff="111" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="127" dstbuf="i" dstoff="127" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="207" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="223" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
 </gpu>
 <gpu id="7" i_chunks="256" o_chunks="32" s_chunks="0">
  <tb id="0" send="1" recv="2" chan="0">
   <step s="0" type="rrs" srcbuf="i" srcoff="128" dstbuf="i" dstoff="128" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="144" dstbuf="i" dstoff="144" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="32" dstbuf="i" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="48" dstbuf="i" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="224" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="240" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="1" send="2" recv="1" chan="0">
   <step s="0" type="rrs" srcbuf="i" srcoff="160" dstbuf="i" dstoff="160" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="176" dstbuf="i" dstoff="176" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="96" dstbuf="i" dstoff="96" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="112" dstbuf="i" dstoff="112" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="192" dstbuf="i" dstoff="192" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="208" dstbuf="i" dstoff="208" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="16" dstbuf="i" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="64" dstbuf="i" dstoff="64" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="80" dstbuf="i" dstoff="80" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="0" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="0" deps="5" hasdep="0"/>
  </tb>
  <tb id="2" send="1" recv="2" chan="1">
   <step s="0" type="rrs" srcbuf="i" srcoff="129" dstbuf="i" dstoff="129" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="145" dstbuf="i" dstoff="145" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="33" dstbuf="i" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="49" dstbuf="i" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="225" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="241" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="3" send="2" recv="1" chan="1">
   <step s="0" type="rrs" srcbuf="i" srcoff="161" dstbuf="i" dstoff="161" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="177" dstbuf="i" dstoff="177" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="97" dstbuf="i" dstoff="97" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="113" dstbuf="i" dstoff="113" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="193" dstbuf="i" dstoff="193" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="209" dstbuf="i" dstoff="209" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="17" dstbuf="i" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="65" dstbuf="i" dstoff="65" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="81" dstbuf="i" dstoff="81" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="2" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="2" deps="5" hasdep="0"/>
  </tb>
  <tb id="4" send="1" recv="2" chan="2">
   <step s="0" type="rrs" srcbuf="i" srcoff="130" dstbuf="i" dstoff="130" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="146" dstbuf="i" dstoff="146" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="34" dstbuf="i" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="50" dstbuf="i" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="226" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="242" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="5" send="2" recv="1" chan="2">
   <step s="0" type="rrs" srcbuf="i" srcoff="162" dstbuf="i" dstoff="162" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="178" dstbuf="i" dstoff="178" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="98" dstbuf="i" dstoff="98" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="114" dstbuf="i" dstoff="114" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="194" dstbuf="i" dstoff="194" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="210" dstbuf="i" dstoff="210" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="18" dstbuf="i" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="66" dstbuf="i" dstoff="66" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="82" dstbuf="i" dstoff="82" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="4" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="4" deps="5" hasdep="0"/>
  </tb>
  <tb id="6" send="1" recv="2" chan="3">
   <step s="0" type="rrs" srcbuf="i" srcoff="131" dstbuf="i" dstoff="131" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="147" dstbuf="i" dstoff="147" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="35" dstbuf="i" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="51" dstbuf="i" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="227" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="243" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="7" send="2" recv="1" chan="3">
   <step s="0" type="rrs" srcbuf="i" srcoff="163" dstbuf="i" dstoff="163" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="179" dstbuf="i" dstoff="179" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="99" dstbuf="i" dstoff="99" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="115" dstbuf="i" dstoff="115" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="195" dstbuf="i" dstoff="195" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="211" dstbuf="i" dstoff="211" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="19" dstbuf="i" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="67" dstbuf="i" dstoff="67" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="83" dstbuf="i" dstoff="83" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="6" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="6" deps="5" hasdep="0"/>
  </tb>
  <tb id="8" send="1" recv="2" chan="4">
   <step s="0" type="rrs" srcbuf="i" srcoff="132" dstbuf="i" dstoff="132" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="148" dstbuf="i" dstoff="148" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="36" dstbuf="i" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="52" dstbuf="i" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="228" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="244" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="9" send="2" recv="1" chan="4">
   <step s="0" type="rrs" srcbuf="i" srcoff="164" dstbuf="i" dstoff="164" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="180" dstbuf="i" dstoff="180" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="100" dstbuf="i" dstoff="100" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="116" dstbuf="i" dstoff="116" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="196" dstbuf="i" dstoff="196" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="212" dstbuf="i" dstoff="212" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="20" dstbuf="i" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="68" dstbuf="i" dstoff="68" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="84" dstbuf="i" dstoff="84" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="8" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="8" deps="5" hasdep="0"/>
  </tb>
  <tb id="10" send="1" recv="2" chan="5">
   <step s="0" type="rrs" srcbuf="i" srcoff="133" dstbuf="i" dstoff="133" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="149" dstbuf="i" dstoff="149" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="37" dstbuf="i" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="53" dstbuf="i" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="229" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="245" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="11" send="2" recv="1" chan="5">
   <step s="0" type="rrs" srcbuf="i" srcoff="165" dstbuf="i" dstoff="165" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="181" dstbuf="i" dstoff="181" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="101" dstbuf="i" dstoff="101" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="117" dstbuf="i" dstoff="117" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="197" dstbuf="i" dstoff="197" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="213" dstbuf="i" dstoff="213" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="21" dstbuf="i" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="69" dstbuf="i" dstoff="69" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="85" dstbuf="i" dstoff="85" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="10" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="10" deps="5" hasdep="0"/>
  </tb>
  <tb id="12" send="1" recv="2" chan="6">
   <step s="0" type="rrs" srcbuf="i" srcoff="134" dstbuf="i" dstoff="134" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="150" dstbuf="i" dstoff="150" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="38" dstbuf="i" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="54" dstbuf="i" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="230" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="246" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="13" send="2" recv="1" chan="6">
   <step s="0" type="rrs" srcbuf="i" srcoff="166" dstbuf="i" dstoff="166" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="182" dstbuf="i" dstoff="182" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="102" dstbuf="i" dstoff="102" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="118" dstbuf="i" dstoff="118" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="198" dstbuf="i" dstoff="198" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="214" dstbuf="i" dstoff="214" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="22" dstbuf="i" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="70" dstbuf="i" dstoff="70" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="86" dstbuf="i" dstoff="86" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="12" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="12" deps="5" hasdep="0"/>
  </tb>
  <tb id="14" send="1" recv="2" chan="7">
   <step s="0" type="rrs" srcbuf="i" srcoff="135" dstbuf="i" dstoff="135" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="151" dstbuf="i" dstoff="151" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="39" dstbuf="i" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="55" dstbuf="i" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="231" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="247" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="15" send="2" recv="1" chan="7">
   <step s="0" type="rrs" srcbuf="i" srcoff="167" dstbuf="i" dstoff="167" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="183" dstbuf="i" dstoff="183" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="103" dstbuf="i" dstoff="103" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="119" dstbuf="i" dstoff="119" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="199" dstbuf="i" dstoff="199" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="215" dstbuf="i" dstoff="215" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="23" dstbuf="i" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="71" dstbuf="i" dstoff="71" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="87" dstbuf="i" dstoff="87" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="14" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="14" deps="5" hasdep="0"/>
  </tb>
  <tb id="16" send="1" recv="2" chan="8">
   <step s="0" type="rrs" srcbuf="i" srcoff="136" dstbuf="i" dstoff="136" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="152" dstbuf="i" dstoff="152" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="40" dstbuf="i" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="56" dstbuf="i" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="232" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="248" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="17" send="2" recv="1" chan="8">
   <step s="0" type="rrs" srcbuf="i" srcoff="168" dstbuf="i" dstoff="168" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="184" dstbuf="i" dstoff="184" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="104" dstbuf="i" dstoff="104" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="120" dstbuf="i" dstoff="120" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="200" dstbuf="i" dstoff="200" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="216" dstbuf="i" dstoff="216" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="8" dstbuf="i" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="24" dstbuf="i" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="72" dstbuf="i" dstoff="72" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="88" dstbuf="i" dstoff="88" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="16" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="16" deps="5" hasdep="0"/>
  </tb>
  <tb id="18" send="1" recv="2" chan="9">
   <step s="0" type="rrs" srcbuf="i" srcoff="137" dstbuf="i" dstoff="137" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="153" dstbuf="i" dstoff="153" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="41" dstbuf="i" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="57" dstbuf="i" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="233" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="249" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="19" send="2" recv="1" chan="9">
   <step s="0" type="rrs" srcbuf="i" srcoff="169" dstbuf="i" dstoff="169" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="185" dstbuf="i" dstoff="185" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="105" dstbuf="i" dstoff="105" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="121" dstbuf="i" dstoff="121" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="201" dstbuf="i" dstoff="201" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="217" dstbuf="i" dstoff="217" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="9" dstbuf="i" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="25" dstbuf="i" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="73" dstbuf="i" dstoff="73" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="89" dstbuf="i" dstoff="89" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="18" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="18" deps="5" hasdep="0"/>
  </tb>
  <tb id="20" send="1" recv="2" chan="10">
   <step s="0" type="rrs" srcbuf="i" srcoff="138" dstbuf="i" dstoff="138" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="154" dstbuf="i" dstoff="154" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="42" dstbuf="i" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="58" dstbuf="i" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="234" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="250" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="21" send="2" recv="1" chan="10">
   <step s="0" type="rrs" srcbuf="i" srcoff="170" dstbuf="i" dstoff="170" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="186" dstbuf="i" dstoff="186" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="106" dstbuf="i" dstoff="106" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="122" dstbuf="i" dstoff="122" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="202" dstbuf="i" dstoff="202" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="218" dstbuf="i" dstoff="218" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="10" dstbuf="i" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="26" dstbuf="i" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="74" dstbuf="i" dstoff="74" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="90" dstbuf="i" dstoff="90" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="20" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="20" deps="5" hasdep="0"/>
  </tb>
  <tb id="22" send="1" recv="2" chan="11">
   <step s="0" type="rrs" srcbuf="i" srcoff="139" dstbuf="i" dstoff="139" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="155" dstbuf="i" dstoff="155" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="43" dstbuf="i" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="59" dstbuf="i" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="235" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="251" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="23" send="2" recv="1" chan="11">
   <step s="0" type="rrs" srcbuf="i" srcoff="171" dstbuf="i" dstoff="171" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="187" dstbuf="i" dstoff="187" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="107" dstbuf="i" dstoff="107" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="123" dstbuf="i" dstoff="123" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="203" dstbuf="i" dstoff="203" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="219" dstbuf="i" dstoff="219" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="11" dstbuf="i" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="27" dstbuf="i" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="75" dstbuf="i" dstoff="75" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="91" dstbuf="i" dstoff="91" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="22" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="22" deps="5" hasdep="0"/>
  </tb>
  <tb id="24" send="1" recv="2" chan="12">
   <step s="0" type="rrs" srcbuf="i" srcoff="140" dstbuf="i" dstoff="140" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="156" dstbuf="i" dstoff="156" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="44" dstbuf="i" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="60" dstbuf="i" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="236" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="252" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="25" send="2" recv="1" chan="12">
   <step s="0" type="rrs" srcbuf="i" srcoff="172" dstbuf="i" dstoff="172" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="188" dstbuf="i" dstoff="188" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="108" dstbuf="i" dstoff="108" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="124" dstbuf="i" dstoff="124" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="204" dstbuf="i" dstoff="204" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="220" dstbuf="i" dstoff="220" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="12" dstbuf="i" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="28" dstbuf="i" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="76" dstbuf="i" dstoff="76" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="92" dstbuf="i" dstoff="92" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="24" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="24" deps="5" hasdep="0"/>
  </tb>
  <tb id="26" send="1" recv="2" chan="13">
   <step s="0" type="rrs" srcbuf="i" srcoff="141" dstbuf="i" dstoff="141" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="157" dstbuf="i" dstoff="157" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="45" dstbuf="i" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="61" dstbuf="i" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="237" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="253" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="27" send="2" recv="1" chan="13">
   <step s="0" type="rrs" srcbuf="i" srcoff="173" dstbuf="i" dstoff="173" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="189" dstbuf="i" dstoff="189" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="109" dstbuf="i" dstoff="109" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="125" dstbuf="i" dstoff="125" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="205" dstbuf="i" dstoff="205" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="221" dstbuf="i" dstoff="221" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="13" dstbuf="i" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="29" dstbuf="i" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="77" dstbuf="i" dstoff="77" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="93" dstbuf="i" dstoff="93" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="26" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="26" deps="5" hasdep="0"/>
  </tb>
  <tb id="28" send="1" recv="2" chan="14">
   <step s="0" type="rrs" srcbuf="i" srcoff="142" dstbuf="i" dstoff="142" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="158" dstbuf="i" dstoff="158" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="46" dstbuf="i" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="62" dstbuf="i" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="238" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="254" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="29" send="2" recv="1" chan="14">
   <step s="0" type="rrs" srcbuf="i" srcoff="174" dstbuf="i" dstoff="174" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="190" dstbuf="i" dstoff="190" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="110" dstbuf="i" dstoff="110" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="126" dstbuf="i" dstoff="126" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="206" dstbuf="i" dstoff="206" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="222" dstbuf="i" dstoff="222" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="14" dstbuf="i" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="30" dstbuf="i" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="78" dstbuf="i" dstoff="78" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="94" dstbuf="i" dstoff="94" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="28" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="28" deps="5" hasdep="0"/>
  </tb>
  <tb id="30" send="1" recv="2" chan="15">
   <step s="0" type="rrs" srcbuf="i" srcoff="143" dstbuf="i" dstoff="143" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="159" dstbuf="i" dstoff="159" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="47" dstbuf="i" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="63" dstbuf="i" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrc" srcbuf="i" srcoff="239" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="5" type="rrc" srcbuf="i" srcoff="255" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="31" send="2" recv="1" chan="15">
   <step s="0" type="rrs" srcbuf="i" srcoff="175" dstbuf="i" dstoff="175" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrs" srcbuf="i" srcoff="191" dstbuf="i" dstoff="191" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="rrs" srcbuf="i" srcoff="111" dstbuf="i" dstoff="111" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="rrs" srcbuf="i" srcoff="127" dstbuf="i" dstoff="127" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="4" type="rrs" srcbuf="i" srcoff="207" dstbuf="i" dstoff="207" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="rrs" srcbuf="i" srcoff="223" dstbuf="i" dstoff="223" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="6" type="rrs" srcbuf="i" srcoff="15" dstbuf="i" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="7" type="rrs" srcbuf="i" srcoff="31" dstbuf="i" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="8" type="rrs" srcbuf="i" srcoff="79" dstbuf="i" dstoff="79" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="rrs" srcbuf="i" srcoff="95" dstbuf="i" dstoff="95" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="10" type="rrc" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="30" deps="4" hasdep="0"/>
   <step s="11" type="rrc" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="30" deps="5" hasdep="0"/>
  </tb>
 </gpu>
</algo>
